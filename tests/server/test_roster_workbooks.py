"""Class lists in xlsx files, as Excel writes them and as nobody should."""

import zipfile

import pytest

from recess.engine.errors import BadInputError
from recess.server.people import Person
from recess.server.roster import read_roster
from tests.support.workbooks import SHEET, inserted, parts_of, workbook, zipped

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PLAIN = parts_of(workbook(Pupils=[["Name", "ID"], ["Jo Park", 7]]))
JO = Person("Jo Park", "7")


def with_rows(xml, parts=PLAIN):
    return inserted(parts, SHEET, "</sheetData>", xml)


def with_strings(xml):
    """Excel keeps each text once, in a part of its own."""
    kind = f"{RELATIONSHIPS}/sharedStrings"
    content = (
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    )
    link = f'<Relationship Id="texts" Type="{kind}" Target="texts.xml"/>'
    override = f'<Override PartName="/xl/texts.xml" ContentType="{content}"/>'
    parts = inserted(PLAIN, "xl/_rels/workbook.xml.rels", "</Relationships>", link)
    parts = inserted(parts, "[Content_Types].xml", "<Override", override)
    return parts | {"xl/texts.xml": f'<sst xmlns="{MAIN}">{xml}</sst>'}


def test_shared_text_in_several_fonts_and_the_results_of_formulas_are_read():
    text = (
        '<si><r><t>Al </t></r><r><t>Fox</t></r><rPh sb="0" eb="1"><t>aru</t></rPh></si>'
    )
    row = (
        '<row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3"><f>B2+1</f><v>8</v></c></row>'
    )
    data = zipped(with_rows(row, with_strings(text)))
    assert read_roster(data) == [JO, Person("Al Fox", "8")]


def test_the_empty_styled_rows_below_a_list_do_not_count_against_it():
    rows = "".join(
        f'<row r="{number}" s="0" customFormat="1"/>' for number in range(3, 600_000)
    )
    assert read_roster(zipped(with_rows(rows))) == [JO]


def many_cells():
    return zipped(with_rows(f"<row>{'<c/>' * 1_000_000}</row>"))


def many_styles():
    return zipped(inserted(PLAIN, "xl/styles.xml", "</cellXfs>", "<xf/>" * 70_000))


def one_long_text_in_many_cells():
    row = "<row><c/><c/>" + '<c t="s"><v>0</v></c>' * 60 + "</row>"
    return zipped(with_rows(row * 200, with_strings(f"<si><t>{'x' * 500}</t></si>")))


def one_huge_tag():
    tag = f'<note text="{"A1 " * 400_000}"/>'
    return zipped(inserted(PLAIN, SHEET, "<sheetData>", tag))


def deep_nesting():
    return zipped(inserted(PLAIN, SHEET, "<sheetData>", "<a>" * 1000 + "</a>" * 1000))


def entities():
    doctype = '<!DOCTYPE worksheet [<!ENTITY cell "<c/>">]>'
    return zipped(inserted(PLAIN, SHEET, "<worksheet", doctype))


def compression_with_no_bound():
    return zipped(PLAIN, zipfile.ZIP_BZIP2)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (many_cells, "1,000,000 XML elements"),
        (many_styles, "65,536 cell styles"),
        (one_long_text_in_many_cells, "5,000,000 characters"),
        (one_huge_tag, "1 MB in one XML element"),
        (deep_nesting, "damaged"),
        (entities, "damaged"),
        (compression_with_no_bound, "damaged"),
    ],
)
def test_a_small_file_that_would_take_great_work_is_refused_with_the_limit(make, cause):
    with pytest.raises(BadInputError, match=cause):
        read_roster(make())
