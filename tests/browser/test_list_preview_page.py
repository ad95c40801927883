"""The preview of a class list, as a phone shows it."""

from tests.support.classroom import Classroom


def test_save_gives_way_to_showing_the_result_while_a_choice_is_changed(
    browser, tmp_path, request
):
    room = Classroom(tmp_path / "home")
    request.addfinalizer(room.close)
    room.sign_in()
    email = "a.very.long.address.with.no.spaces@a.long.school.example.org"
    names = f"Name,Email\nJo Park,{email}"
    page = browser.new_page(viewport={"width": 360, "height": 640})
    request.addfinalizer(page.close)
    preview = room.teacher.submit("/teacher/preview", name="Otters", names=names)
    page.set_content(preview.text)
    for sheet in ("style", "review"):
        page.add_style_tag(content=room.teacher.get(f"/static/{sheet}.css").text)

    def main_buttons():
        return page.locator("button.main:visible").all_inner_texts()

    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert main_buttons() == ["Save 1 pupil"]
    page.get_by_label("Column B").select_option(label="Not used")
    assert main_buttons() == ["Show the result"]
    page.get_by_label("Column B").select_option(label="Email")
    assert main_buttons() == ["Save 1 pupil"]
    page.get_by_label("Leave out Jo Park").check()
    assert main_buttons() == ["Show the result"]
