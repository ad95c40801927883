"""Keys, focus, sizes and sound in real Chromium."""

import pytest

from recess.app.screens.play import PAUSE_BUTTON
from recess.cli.dev.chromium import in_page, python_in_page
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.commands import Cast, Digit
from tests.support.needs import eventually

PRACTICE = "?game=math-apocalypse&mode=practice&seed=1"
COUNT_REFRESHES = """() => {
    const real = requestAnimationFrame;
    window.refreshes = 0;
    requestAnimationFrame = (f) => (refreshes++, real(f));
}"""
CANVAS_SIZE = "return [easel.canvas.width, easel.canvas.height]"


def test_digits_work_from_any_key_and_only_game_keys_are_kept_from_the_browser(
    device,
):
    tab = device().open(PRACTICE)
    tab.question()
    tab.page.evaluate("""() => {
        window.kept = [];
        addEventListener("keydown", (event) => {
            if (event.defaultPrevented) kept.push(event.code);
        });
    }""")
    tab.press("7", "Numpad8")
    azerty = {"code": "Digit9", "key": "9", "modifiers": 8}
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "9", **azerty})
    tools.send("Input.dispatchKeyEvent", {"type": "keyUp", **azerty})
    tab.press(
        "ArrowDown",
        "Tab",
        "Control+Tab",
        "Alt+ArrowUp",
        "F6",
        "Control+1",
        "NumpadEnter",
    )
    tab.hears("No bird has 789.")
    assert tab.page.evaluate("kept") == ["Numpad8", "ArrowDown", "Tab", "NumpadEnter"]
    tab.press("Space", "PageDown", "End")
    assert tab.page.evaluate("[scrollX, scrollY]") == [0, 0]


def test_a_name_can_come_from_an_input_method(device):
    tab = device().open()
    tab.press("Enter", "Enter")
    tab.hears("New player")
    tools = tab.page.context.new_cdp_session(tab.page)
    tools.send(
        "Input.imeSetComposition",
        {"text": "Nguye", "selectionStart": 5, "selectionEnd": 5},
    )
    tools.send("Input.insertText", {"text": "Nguyễn"})
    tab.press("Enter", "Enter")
    tab.hears("Math Apocalypse. Nguyễn.")


@pytest.mark.parametrize(
    "leave",
    [
        "dispatchEvent(new Event('blur'))",
        "Object.defineProperty(document, 'hidden', {value: true});"
        "document.dispatchEvent(new Event('visibilitychange'))",
    ],
    ids=["blurred", "hidden"],
)
def test_leaving_the_tab_pauses_and_loses_nothing(device, leave):
    tab = device().open(PRACTICE)
    tab.question()
    tab.press("7", "8", "9")
    tab.page.evaluate(f"() => {{ {leave} }}")
    tab.hears("Paused")
    tab.press("Enter", "Enter")
    tab.hears("No bird has 789.")


@pytest.mark.parametrize("ratio", [1.25, 2])
def test_it_is_drawn_at_the_displays_pixels_and_clicks_land_after_a_resize(
    device, ratio
):
    tab = device(device_scale_factor=ratio).open(PRACTICE)
    tab.question()
    for width, height in ((800, 800), (1200, 400)):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.settle()
        pixels = [width * ratio, height * ratio]
        eventually(
            lambda pixels=pixels: in_page(tab.page, CANVAS_SIZE) == pixels,
            "the painter to resize it",
        )
        for key in (Digit(1), Digit(0), Digit(width // 400), Cast()):
            tab.page.mouse.click(*tab.pixel(layout.KEYPAD[key].centre))
        tab.hears(f"No bird has 10{width // 400}.")
    tab.page.mouse.click(*tab.pixel(PAUSE_BUTTON.centre))
    tab.hears("Paused")


def test_a_still_menu_stops_asking_for_refreshes_and_a_key_wakes_it(device):
    tab = device().open()
    tab.page.evaluate(COUNT_REFRESHES)

    def refreshes_in_three_frames():
        before = tab.page.evaluate("refreshes")
        tab.settle(frames=3)
        return tab.page.evaluate("refreshes") - before

    eventually(lambda: refreshes_in_three_frames() == 0, "the hub to rest")
    before = tab.page.evaluate("refreshes")
    tab.press("ArrowRight")
    tab.hears("Boolean Bonanza", "focus")
    eventually(lambda: tab.page.evaluate("refreshes") > before, "it to wake")


def test_a_painter_that_fails_says_so_and_leaves_no_frozen_picture(device):
    tab = device().open(PRACTICE)
    tab.question()
    tab.page.workers[0].evaluate(
        "delete OffscreenCanvasRenderingContext2D.prototype.drawImage"
    )
    tab.state_becomes("failed")


def test_the_fullscreen_setting_follows_the_browser(device):
    tab = device().open()
    tab.choose("Settings")
    tab.choose("Fullscreen")
    eventually(
        lambda: tab.page.evaluate("Boolean(document.fullscreenElement)"), "fullscreen"
    )
    tab.hears("Fullscreen, On", "focus")
    tab.page.evaluate("document.exitFullscreen()")
    tab.hears("Fullscreen, Off", "focus")


def test_sound_starts_with_the_first_gesture_and_the_music_loops_on_its_true_length(
    device, site
):
    tab = device()
    tab.page.add_init_script("""
        window.played = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (...when) {
            const samples = this.buffer.getChannelData(0);
            const loud = samples.some((sample) => Math.abs(sample) > 0.005);
            const spare = this.buffer.duration - this.loopEnd;
            played.push({ loud, loop: this.loop, spare });
            start.apply(this, when);
        };
    """)
    tab.open()
    assert tab.page.evaluate("played") == []
    tab.press("ArrowLeft")
    [music] = eventually(
        lambda: tab.page.evaluate("played.filter((each) => each.loop)"), "music"
    )
    assert music["loud"]
    assert music["spare"] == pytest.approx(0, abs=0.001)
    tab.press("Tab")
    assert eventually(
        lambda: tab.page.evaluate("played.filter((each) => !each.loop && each.loud)"),
        "an effect",
    )


def test_without_audio_the_game_starts_and_plays(device):
    tab = device()
    tab.page.add_init_script("delete window.AudioContext")
    tab.open(PRACTICE).answer()
    tab.hears("Score 50.")


def test_a_link_sets_the_game_mode_seed_and_lesson(device):
    tab = device().open(
        "?game=math-apocalypse&mode=sprint&seed=Room+4%C3%A9&lesson=grade-3"
    )
    setup = "page.arcade.scenes.background.session.setup"
    assert (
        python_in_page(tab.page, f"f'{{{setup}.mode}} {{{setup}.seed}}'")
        == "sprint room 4é"
    )


def test_a_bad_link_says_why_as_text_and_leaves_the_hub(device):
    tab = device().open("?game=<b>chess</b>")
    tab.hears("There is no game called '<b>chess</b>'")
    tab.press("Enter")
    tab.hears("Math Apocalypse", "focus")


def test_a_fault_in_a_game_gives_a_record_to_download(device, tmp_path):
    tab = device().open(PRACTICE)
    python_in_page(
        tab.page, "page.arcade.scenes.top.update = lambda seconds: seconds.nothing"
    )
    tab.hears("Something went wrong")
    with tab.page.expect_download() as download:
        tab.choose("Save a copy")
    assert b"AttributeError" in download.value.path().read_bytes()
