import io
import re
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.xml.constants import SHEET_MAIN_NS

from blendgen.errors import InputError
from tests.formats.reading import ENTITIES, EXPECTED, described, pairs, read, standing


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(output := io.BytesIO())
    return output.getvalue()


def with_sheet_xml(change):
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Cast=[["name"], ["Wimpod"]]))) as old,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return output.getvalue()


def test_a_workbook_is_read_from_the_sheet_with_a_header():
    rows = [["Monsters"], [], [None, "ID", "Nom", "Description"]]
    rows += [[None, 1, "Wimpod", "A coward"], [None, 2.0, "Flabébé", "A fairy"]]
    data = workbook(Cover=[["Confidential"]], Cast=rows)
    cast = read(data, "cast.xlsx")
    assert described(cast) == EXPECTED
    assert [term.row for term in cast.terms] == [4, 5]
    assert "Cover" in cast.remarks[0]
    assert pairs(read(data, "cast.xlsx", sheet="Cover")) == [("Confidential", "")]


def test_xml_entities_in_a_workbook_are_refused():
    with pytest.raises(InputError, match="entities"):
        read(with_sheet_xml(lambda xml: ENTITIES.encode() + xml), "a.xlsx")


def test_an_inflated_workbook_is_refused():
    with pytest.raises(InputError, match="inflate"):
        read(with_sheet_xml(lambda xml: xml + b" " * 8_000_000), "a.xlsx")


def test_a_merged_cell_counts_for_each_of_its_rows():
    book = Workbook()
    for row in (
        ["The cast"],
        [],
        ["name", "family"],
        ["Rockitten", "cats"],
        [],
        ["Rockat"],
        ["Wimpod"],
    ):
        book.active.append(row)
    book.active.merge_cells("A1:B2")
    book.active.merge_cells("B4:B6")
    book.save(saved := io.BytesIO())
    cast = read(saved.getvalue(), "cast.xlsx")
    families = [(term.name, term.family) for term in cast.terms]
    assert families == [("Rockitten", "cats"), ("Rockat", "cats"), ("Wimpod", "")]
    assert [row for row, _ in cast.skipped] == [1]


def test_a_formula_with_no_value_is_named_if_its_column_is_read():
    rows = [["name", "fr", "length"], ["Wimpod", None, "=LEN(A2)"], ["Rockat", "=Old!B7"]]
    cast = read(workbook(Cast=rows), "cast.xlsx")
    assert pairs(cast) == [("Wimpod", "")]
    assert [(row, "=Old!B7 has no value" in why) for row, why in cast.skipped] == [(3, True)]


@pytest.mark.parametrize(("saved", "about"), [(b"A coward", "A coward"), (b"", "")])
def test_a_formula_reads_as_its_saved_value(saved, about):
    added = {
        b'</row><row r="2">': b'<c r="B1" t="str"><v>about</v></c></row><row r="2">',
        b"</row></sheetData>": b'<c r="B2" t="str"><f>C2</f><v>%s</v></c></row></sheetData>'
        % saved,
    }
    data = with_sheet_xml(lambda xml: re.sub(b"|".join(added), lambda m: added[m[0]], xml))
    assert described(read(data, "cast.xlsx")) == [("", "Wimpod", about)]


def test_a_failed_look_up_is_no_french_name():
    rows = [["en", "fr"], ["Wimpod", "#N/A"], ["Rockat", "Rochat"]]
    expected = [("Wimpod", ""), ("Rockat", "Rochat")]
    assert pairs(read(workbook(Cast=rows), "cast.xlsx")) == expected
    assert pairs(read("\n".join(map(";".join, rows)))) == expected


@pytest.mark.parametrize(
    ("runs", "struck_font"),
    [
        ("<r><rPr><strike/></rPr><t>Florine</t></r><r><t> Fleurette</t></r>", False),
        # Excel gives a cell the font of its first letters.
        ("<r><t>Flo</t></r><r><t>rine</t></r><r><rPr><b/></rPr><t> Fleurette</t></r>", True),
    ],
)
def test_a_name_struck_out_within_a_cell_is_rejected(runs, struck_font):
    book = Workbook()
    for row in ("en", "fr"), ("~~Blumy~~ Bloomy", "RICH"):
        book.active.append(row)
    book.active["B2"].font = Font(strike=struck_font)
    book.save(saved := io.BytesIO())
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    with zipfile.ZipFile(saved) as old:
        parts = {name: old.read(name).decode() for name in old.namelist()}
    sheet, types = "xl/worksheets/sheet1.xml", "[Content_Types].xml"
    parts[sheet] = re.sub(r'(r="B2"[^>]* t=)"\w+">.*?</c>', r'\1"s"><v>0</v></c>', parts[sheet])
    part = f'<Override PartName="/xl/strings.xml" ContentType="{kind}"/>'
    parts[types] = parts[types].replace("<Override", f"{part}<Override", 1)
    parts["xl/strings.xml"] = f'<sst xmlns="{SHEET_MAIN_NS}"><si>{runs}</si></sst>'
    with zipfile.ZipFile(output := io.BytesIO(), "w") as new:
        for name, text in parts.items():
            new.writestr(name, text)
    assert standing(read(output.getvalue(), "cast.xlsx")) == {"Bloomy": "= Fleurette, x Florine"}


def test_a_name_struck_out_within_inline_text_is_rejected():
    cell = CellRichText(TextBlock(InlineFont(strike=True), "Florine"), " Fleurette")
    data = workbook(Cast=[["en", "fr"], ["Bloomy", cell]])
    assert standing(read(data, "cast.xlsx")) == {"Bloomy": "= Fleurette, x Florine"}


def test_a_style_that_the_workbook_lacks_is_passed_over():
    data = with_sheet_xml(lambda xml: xml.replace(b"<c ", b'<c s="7" '))
    assert read(data, "cast.xlsx").terms == read(with_sheet_xml(bytes), "cast.xlsx").terms != ()


def test_a_workbooks_escapes_are_decoded():
    data = workbook(Cast=[["en", "fr"], ["Wimpod", "Sovkipou_x000D_\n"]])
    assert pairs(read(data, "cast.xlsx")) == [("Wimpod", "Sovkipou")]


def test_what_a_reviewer_struck_out_does_not_count():
    book = Workbook()
    rows = [
        ("Wimpod", "Sovkipou"),
        ("Bloomy", "Fleurette"),
        ("Owlet", "Hiboutin"),
        ("Frogun", "Flingue"),
    ]
    for row in (("en", "fr", "status"), *((*pair, "ok") for pair in rows)):
        book.active.append(row)
    for cell in ("B2", "A4", "B4", "C5"):
        book.active[cell].font = Font(strike=True)
    book.save(file := io.BytesIO())
    cast = read(file.getvalue(), "cast.xlsx")
    assert standing(cast) == {
        "Wimpod": "x Sovkipou",
        "Bloomy": "= Fleurette",
        "Frogun": "? Flingue",
    }
    assert cast.skipped == ((4, "its name is struck out"),)
