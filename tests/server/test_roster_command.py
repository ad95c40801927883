"""`recess class roster` reads a school system's export, or says why it cannot."""

import json
import sys

import pytest

from recess.cli import main

pytestmark = pytest.mark.process


@pytest.fixture
def roster(tmp_path, monkeypatch, capsys):
    """Run the command on a text. Return its status, and the pupils or the refusal."""

    def run(text, *options, encoding="utf-8"):
        file = tmp_path / "list.csv"
        file.write_text(text, encoding=encoding)
        command = ["recess", "class", "roster", str(file), "--json", *options]
        monkeypatch.setattr(sys, "argv", command)
        with pytest.raises(SystemExit) as stopped:
            main()
        output = capsys.readouterr()
        if stopped.value.code:
            return stopped.value.code, output.err
        pupils = json.loads(output.out)
        return 0, [" | ".join(filter(None, pupil.values())) for pupil in pupils]

    return run


@pytest.mark.parametrize(
    ("text", "pupil"),
    [
        (
            "name\tlongName\tforeName\texternKey\nBergUte\tBerg\tUte\t61",
            "Ute Berg | 61",
        ),
        (
            "Nom élève;Nom d'usage élève;Prénom élève;INE\nLE GALL;;Yann;55AB",
            "Yann LE GALL | 55AB",
        ),
        ("Nom élève;Nom d'usage élève;Prénom élève\nPETIT;MOREL;Yann", "Yann MOREL"),
        ("Legal Surname,Preferred Forename,UPN\nPark,Jo,X12", "Jo Park | X12"),
        ("Preferred Surname,Preferred Forename,Adno\nPark,Jo,0061", "Jo Park | 0061"),
        ("First Name [Required],Last Name [Required]\nJo,Park", "Jo Park"),
        ("OrgDefinedId,Username,Last Name,First Name\n#61,#jp,Park,Jo", "Jo Park | 61"),
        ('Student Name,Preferred Name\n"Park, Joanna",Jo', "Jo Park"),
        ("Name,Known as\nJoanna Park,Jo", "Jo Park"),
        ("First name,Last name,Preferred name\nJoanna,Park,Jo Park", "Jo Park"),
    ],
)
def test_no_part_of_a_name_is_dropped(roster, text, pupil):
    assert roster(text) == (0, [pupil])


@pytest.mark.parametrize(
    "text",
    [
        "Nom;Nom d'usage;Prénom\nPetit;Park;Jo\nFox;;Al",
        "Name,Known as,Surname\nJoanna,Jo,Park\nAl,,Fox",
        "Name,Known as,Surname\nJoanna Park,Jo,Park\nAl Fox,,Fox",
        "Name,First name,Known as\nJoanna Park,Joanna,Jo\nAl Fox,Al,",
    ],
)
def test_a_pupil_with_no_preferred_name_keeps_their_usual_one(roster, text):
    assert roster(text) == (0, ["Jo Park", "Al Fox"])


@pytest.mark.parametrize(
    "text",
    [
        "Full name (FULL_NAME),User type (USER_TYPE)\n"
        "Jo Park,LEARNER\nAl Fox,CLASS_COACH\nBo Li,ADMIN",
        "Name,Role\nJo Park,Student\nAl Fox,Caretaker\nBo Li,Student teacher",
        "Name,Org Unit Path\nJo Park,/Pupils\nAl Fox,/Staff",
        "Al Fox,Teacher\nJo Park,Student\nBo Li,Teacher",
        "Name,Status\nJo Park,Active\nAl Fox,Suspended\nBo Li,Disabled",
        "Name,Enrolment status\nJo Park,Enrolled\nAl Fox,Withdrawn",
        "Name,status,enabledUser\n"
        "Jo Park,active,true\nAl Fox,active,false\nBo Li,tobedeleted,true",
        "Name,suspended\nJo Park,0\nAl Fox,1",
    ],
)
def test_staff_and_disabled_or_suspended_people_are_left_out(roster, text):
    assert roster(text) == (0, ["Jo Park"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("MOREL;Yann\nPETIT;Zoé", 'columns A ("MOREL") and B ("Yann")'),
        ("MOREL;Yann;CM1", 'columns A ("MOREL") and B ("Yann")'),
        ("Surname,Roepnaam\nVos,Sem\nBos,Fleur", 'column B ("Roepnaam")'),
        (
            "Name,Keresztnév\nKiss,Bence\nNagy,Luca",
            'columns A ("Name") and B ("Keresztnév")',
        ),
        (
            "Name,Voornaam\nde Vos,Sem\nvan Dam,Fleur",
            'columns A ("Name") and B ("Voornaam")',
        ),
        ("Name,First name\nJoanna Park,Jo\nAlbert Fox,Bert", 'column A ("Name")'),
        ("Name,Preferred name\nMary Jane Park,MJ", 'column B ("Preferred name")'),
        (
            "Voornaam,Known as,Surname,ID\nJoanna,Jo,Park,1\nAl,,Fox,2",
            'column A ("Voornaam")',
        ),
        ("Student,Name\nJo Park,Jo\nAl Fox,Al", 'columns A ("Student") and B ("Name")'),
        ("Name (parent),Class\nSu Park,4A", "may be a heading"),
        ("Child;Yann\nPetit;Zoé", 'B ("Yann")'),
        ("Naam\nSem Vos\nFleur Bos", 'Line 1: is "Naam" a pupil?'),
        ("Year 4 Otters\nJo Park\nAl Fox", 'Line 1: is "Year 4 Otters" a pupil?'),
        ("Jo Park\nAl Fox\nStudent\nBo Li", 'Line 3: is "Student" a pupil?'),
        (
            "Name,ID\nJo Park,1\nAl Fox,2\nPage 1 of 2,",
            'Line 4: is "Page 1 of 2" a pupil?',
        ),
        (
            "Nom complet,Prénom\nJoanna Park,Jo\nAlbert Fox,Bert",
            'column A ("Nom complet")',
        ),
        (
            "Last Name,First Name,Sums\nDue,,1 May\nPark,Jo,4",
            'Line 2: is "Due" a pupil?',
        ),
        ("Name,Chess club\nJo Park,Active\nAl Fox,Inactive", '"Inactive" in column B'),
        ("Name,Role\nSem Vos,Leerling\nAns Bos,Docent", '"Leerling" in column B'),
    ],
)
def test_a_guess_is_refused_with_its_cause(roster, text, cause):
    status, refusal = roster(text)
    assert status == 2
    assert cause in refusal


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Name,Class,Gender\nJo,Otters,F\nAl,Voles,M", ["Jo", "Al"]),
        ("Name,Favourite colour\nJo Park,Red\nAl Fox,Blue", ["Jo Park", "Al Fox"]),
        ("Nia\nMel\nIne", ["Nia", "Mel", "Ine"]),
        ("Pupil 9\nPupil 10\nPupil 1", ["Pupil 9", "Pupil 10", "Pupil 1"]),
        ("Jo Park\nJo Park 2\nTia Page", ["Jo Park", "Jo Park 2", "Tia Page"]),
        ("Jo Park\t9\nAl Fox\t9", ["Jo Park", "Al Fox"]),
    ],
)
def test_a_clear_list_raises_no_question(roster, text, pupils):
    assert roster(text) == (0, pupils)


@pytest.mark.parametrize(
    "written", ["6 101", '"6,101"', "6.101", "\uff16\uff11\uff10\uff11"]
)
def test_an_id_that_a_spreadsheet_wrote_as_a_number_is_the_same_id(roster, written):
    text = f"Form,Name,ID\n4A,Jo Park,{written}\nTotal,,6101"
    assert roster(text) == (0, ["Jo Park | 6101"])


def test_the_locale_chooses_the_latin_code_page(roster, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pl_PL.UTF-8")
    assert roster("Michał Wąsik", encoding="cp1250") == (0, ["Michał Wąsik"])


def test_the_encoding_can_be_named(roster):
    result = roster("Inés Bühler", "--encoding", "mac_roman", encoding="mac_roman")
    assert result == (0, ["Inés Bühler"])


def test_an_unknown_encoding_is_refused_with_those_that_are_known(roster):
    status, refusal = roster("Jo Park", "--encoding", "klingon")
    assert status == 2
    assert "mac_roman" in refusal
