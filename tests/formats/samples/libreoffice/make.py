"""Has LibreOffice save the samples in this folder again. Run it with `soffice` on the path."""

import datetime
import subprocess
import tempfile
from pathlib import Path

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment

NUMBERS = (0, 0.005, 0.5, 1 / 3, 2.5, 7, 50, 99.999, 1500, 1234567.891, -0.25, -1500)
NUMBER_FORMATS = (
    *("0", "000", "0.00", "0.0#", "#.00", "#,##0", "#,##0.00", "0%", "0.0%", '0"%"', "0\\%"),
    *('0.00" l"', '"No. "0', "#,##0.00\\ [$€-407]", '"$"#,##0.00', "0.0,", '0.0,,"M"', "000-0000"),
    *("#,##0;(#,##0)", '0.0;[Red]-0.0;"none"', '[>=1000]0,"k";0.00', 'General" sips"', "0.00E+00"),
    *("# ?/?", "# ??/??", "# ?/4", '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'),
)
MOMENT = datetime.datetime(2024, 3, 1, 13, 5, 9)
DATE_FORMATS = (
    *("yyyy-mm-dd", "d-mmm", "mmm-yy", "dd/mm/yy", "dddd, mmmm d", "ddd d", 'd "of" mmmm yyyy'),
    *("h:mm", "hh:mm:ss", "h:mm AM/PM", "mm:ss", "[h]:mm"),
)


def formats():
    book = Workbook()
    cases = [(n, f) for f in NUMBER_FORMATS for n in NUMBERS] + [(MOMENT, f) for f in DATE_FORMATS]
    for row, (value, number_format) in enumerate([*cases, ("Ann", '"To "@"!"')], start=1):
        book.active.cell(row, 1, f"{value} as {number_format}")
        book.active.cell(row, 2, value).number_format = number_format
    return book


def deck():
    book = Workbook()
    old = book.active
    old.title, old.sheet_state = "Old", "hidden"
    old.append(["card", "label"])
    sheet = book.active = book.create_sheet("Cards")
    rewards = ["cooperate with 1", "cooperate with 0", "defect with 1", "defect with 0"]
    story = CellRichText("Lift ", TextBlock(InlineFont(b=True), "it"), ".\n\nOr  do not.")
    for row in [
        ["Our flat’s deck"],
        ["title", "Flat Share"],
        [],
        ["Title", "Story", *rewards, "Qty", "pick", "note", "Remarks"],
        ["# kitchen", "still to test"],
        ["Crème", '="One "&"bag."', 3, 0, "=C6+2", 1, 3, "rested", 0.5, "too easy?"],
        ["Sofa", story, 3, 0, 5, 1, None, None, '=""'],
        ["Bins", "Unfinished.", None, None, None, None, 0],
        ["Hidden", "Not shown.", 3, 0, 5, 1, 1, None, 1 / 3],
        [],
        ["Total", None, None, None, None, None, "=SUM(G6:G9)"],
    ]:
        sheet.append(row)
    sheet.merge_cells("H6:H7")
    sheet.row_dimensions[9].hidden = True
    sheet["B6"].comment = Comment("Never printed", "")
    sheet["C6"].number_format = '0" Punkte"'
    sheet["I6"].number_format, sheet["I9"].number_format = '0.00" l"', "0%"
    return book


def faults():
    book = Workbook()
    for row in [
        ["card", "label", "icon"],
        ["J", "=1/0", "key"],
        ["Q", "=NA()"],
        ["K", "=SQRT(-1)"],
        ["A", datetime.date(2024, 3, 1)],
    ]:
        book.active.append(row)
    book.active["B5"].number_format = "dd-mmm"
    book.active.column_dimensions["C"].hidden = True
    return book


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for make in (formats, deck, faults):
            make().save(draft := Path(folder, f"{make.__name__}.xlsx"))
            csv = ["csv:Text - txt - csv (StarCalc):44,34,76"] * (make is faults)
            for kind in ("xlsx", "ods", *csv):
                profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
                options = ["--headless", "--convert-to", kind, "--outdir", Path(__file__).parent]
                subprocess.run(["soffice", profile, *options, draft], check=True)
