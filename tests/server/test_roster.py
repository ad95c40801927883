"""Reading a class list, in all the forms that people and programs give it."""

import pytest

from recess.engine.errors import BadInputError
from recess.server.people import MAX_PUPILS, Person
from recess.server.roster import MAX_BYTES, read_roster
from tests.support.workbooks import saved, workbook, zipped

ROWS = [
    ["Student ID", "First name", "Last name"],
    ["007", "Inés", "Bühler"],
    ["008", "Noël", "O'Hara"],
]
PUPILS = [Person("Inés Bühler", "007"), Person("Noël O'Hara", "008")]


def read(text):
    return read_roster(text.encode())


def names(text):
    return [pupil.name for pupil in read(text)]


def joined(rows, separator=",", end="\n"):
    return end.join(separator.join(row) for row in rows)


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_separators_and_line_ends_make_no_difference(separator, end):
    assert read(joined(ROWS, separator, end)) == PUPILS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_encoding_makes_no_difference(encoding):
    assert read_roster(joined(ROWS).encode(encoding)) == PUPILS


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_a_rare_code_page_is_read_when_it_is_named(encoding):
    assert read_roster(joined(ROWS).encode(encoding), encoding=encoding) == PUPILS


@pytest.mark.parametrize(
    ("encoding", "language", "pupils"),
    [
        ("cp1250", "pl", ["Michał Wąsik", "Łucja Żak"]),
        ("cp1251", "en", ["Мария Иванова", "Дмитрий Соколов"]),
    ],
)
def test_other_code_pages_are_not_taken_for_windows_1252(encoding, language, pupils):
    data = "\n".join(pupils).encode(encoding)
    assert read_roster(data, [language]) == [Person(name) for name in pupils]


@pytest.mark.parametrize(
    "above", ["Year 4, autumn\n\n", "Name:,Year 4\n,,\n", "Students\n", "sep=,\n"]
)
def test_what_is_above_the_header_is_passed_over(above):
    assert read(above + joined(ROWS)) == PUPILS


def test_empty_rows_repeated_headers_and_totals_are_not_pupils():
    header, first, second = ROWS
    rows = [header, first, ["", "", ""], header, second, ["Total", "", ""]]
    assert read(joined(rows)) == PUPILS


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name,ID number,Institution,Email address\n"
        "Eva,Ruiz,9,Elm,eva@x.org",
        "LAST_NAME,FIRST_NAME,STUDENT_ID,PARENT EMAIL,E-MAIL\n"
        "Ruiz,Eva,9,mum@x.org,eva@x.org",
        "Apellido(s);Nombre;Número de ID;Dirección de correo\nRuiz;Eva;9;eva@x.org",
        "N°;Nom;Prénom;Identifiant;Courriel\n1;Ruiz;Eva;9;eva@x.org",
        "Nr.;Name;Vorname;Schüler-ID;E-Mail-Adresse\n1;Ruiz;Eva;9;eva@x.org",
        'Name,First name,ID,Email\nEva Ruiz,Eva,"=""9""",eva@x.org',
        'Name (parent),Name,ID,Email\nLuz Ruiz,"Ruiz, Eva",9,eva@x.org',
        'Name, ID, Email\n"Ruiz, Eva", "9", "eva@x.org"',
        "Name,ID,Email\nEva Ruiz\0\0,9.0,eva@x.org\n-----",
        "9\tEva Ruiz\teva@x.org",
    ],
)
def test_columns_are_known_by_their_names(text):
    assert read(text) == [Person("Eva Ruiz", "9", "eva@x.org")]


def test_both_spanish_family_names_are_kept():
    assert names("Primer apellido,Segundo apellido,Nombre\nRuiz,Gil,Eva") == [
        "Eva Ruiz Gil"
    ]


def test_a_canvas_export_gives_its_pupils_and_their_canvas_ids():
    text = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Sums (1)\n"
        ",,,,,Manual Posting\n"
        "    Points Possible,,,,,5\n"
        '"Park, Jo",31,A1,jp,4A,3\n'
        '"Park, Jo",32,A2,jp2,4A,\n'
        '"Student, Test",99,,f00,4A,\n'
    )
    assert read(text) == [Person("Jo Park", "31"), Person("Jo Park", "32")]


def test_google_classroom_rows_about_the_work_are_left_out():
    text = (
        "Last Name,First Name,Email Address,Sums\n"
        "Date,,,1 May\n"
        "Points,,,5\n"
        "Class average,,,4\n"
        "Park,Jo,,4"
    )
    assert names(text) == ["Jo Park"]


def test_adults_and_pupils_who_have_left_are_left_out():
    text = (
        "sourcedId,status,role,givenName,familyName,identifier\n"
        "a,active,student,Jo,Park,1\n"
        "b,,teacher,Al,Fox,2\n"
        "c,,guardian,Su,Park,3\n"
        "d,tobedeleted,student,Bo,Li,4"
    )
    assert read(text) == [Person("Jo Park", "a")]


@pytest.mark.parametrize(
    "text",
    [
        " Jo  Park \n\nAl\N{NO-BREAK SPACE}Fox\nBo Li\N{ZERO WIDTH SPACE}",
        "1. Jo Park\n2) Al Fox\n• Bo Li",
        "1\tJo Park\n2\tAl Fox\n3\tBo Li",
        "Park, Jo\nFox, Al\nBo Li",
        "Year 4\nName\nPark, Jo\nFox, Al\nLi, Bo",
        "Jo Park, Al Fox, Bo Li",
    ],
)
def test_names_are_read_as_people_type_them(text):
    assert read(text) == [Person("Jo Park"), Person("Al Fox"), Person("Bo Li")]


def test_addresses_pasted_from_an_email_give_names_and_emails():
    assert read("Jo Park <jo@x.org>, Al Fox <al@x.org>") == [
        Person("Jo Park", None, "jo@x.org"),
        Person("Al Fox", None, "al@x.org"),
    ]


def test_a_suffix_stays_at_the_end():
    assert names("Park, Jo, Jr.\nAl Fox, III") == ["Jo Park Jr.", "Al Fox III"]


def test_a_word_processors_apostrophe_is_the_same_name():
    assert names("Al O’Hara") == ["Al O'Hara"]


def test_odd_names_are_kept_as_they_are():
    assert names("Test Student") == ["Test Student"]
    assert names("=1+1\n<b>\n李明") == ["=1+1", "<b>", "李明"]


def test_a_repeated_name_is_two_pupils_but_a_repeated_id_is_one():
    assert names("Jo Park\nJo Park") == ["Jo Park", "Jo Park"]
    assert names("Name,ID\nJo Park,1\nJo Park,1") == ["Jo Park"]


def test_a_workbook_is_read_past_its_cover_and_hidden_sheets():
    book = workbook(
        Cover=[["Elm School"]], Old=ROWS[:2], Pupils=[["Year 4"], [], *ROWS]
    )
    book["Old"].sheet_state = "hidden"
    assert read_roster(saved(book)) == PUPILS


def test_a_number_keeps_the_leading_zeros_that_the_sheet_shows():
    book = workbook(Pupils=[["Name", "ID"], ["Jo", 7], ["Al", 8.0]])
    book["Pupils"]["B2"].number_format = "000"
    assert read_roster(saved(book)) == [Person("Jo", "007"), Person("Al", "8")]


def test_two_class_lists_in_one_workbook_are_refused():
    with pytest.raises(BadInputError, match='"Elm" and "Oak"'):
        read_roster(saved(workbook(Elm=ROWS, Oak=ROWS[:2])))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no pupils"),
        (b"Name,ID\n", "no pupils"),
        (b"Jo,Park\nAl,Fox", "columns A .* and B .* no known header"),
        (b"Jo Park, Al Fox", "one name or two"),
        (b"Name,ID,Name\nJo,1,Su", "columns A .* and C"),
        (b"Name,ID\nJo,1\n\nAl,1", "Line 4: .* also on line 2"),
        (b"Name,ID\n,1\nJo,2", "Line 2: .* no name"),
        (b"Name,ID\nPark, Jo,1", "Line 2: .* more columns"),
        (b'Name,ID\n"Jo,1\nAl,2', "Line 2: a quotation mark"),
        (b"Name,ID\nJo,1.23457E+11", "Line 2: .* rounded"),
        (b"Jo\n" + b"o" * 201, "Line 2: the name is too long"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text"),
        (b"Jo," * 30_000, "Line 1: .* too many columns"),
        (b"<html><table>", "web page"),
        (b"\xd0\xcf\x11\xe0", "old .xls"),
        (b"PK\x03\x04", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_list_is_refused_with_the_cause(data, cause):
    with pytest.raises(BadInputError, match=cause):
        read_roster(data)


def test_a_oneroster_archive_is_refused_with_the_file_to_use():
    with pytest.raises(BadInputError, match=r"users\.csv"):
        read_roster(zipped({"users.csv": ""}))


def test_the_limit_on_pupils_is_exact():
    assert len(read("Jo\n" * MAX_PUPILS)) == MAX_PUPILS
    with pytest.raises(BadInputError, match="5,000 pupils"):
        read("Jo\n" * (MAX_PUPILS + 1))


def test_a_file_that_is_too_large_packed_or_unpacked_is_refused():
    with pytest.raises(BadInputError, match="is 5 MB"):
        read_roster(b" " * (MAX_BYTES + 1))
    with pytest.raises(BadInputError, match="50 MB unpacked"):
        read_roster(zipped({"xl/workbook.xml": bytes(10 * MAX_BYTES + 1)}))
