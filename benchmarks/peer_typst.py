"""The baseline's cards in Typst, which reads them from YAML, and shapes and wraps their text.

It fits and checks nothing. Usage: python peer_typst.py DECK.yaml OUT.pdf
"""

import json
import sys
from importlib.util import find_spec
from pathlib import Path

import typst
import workload

DOCUMENT = """
#let art = json(bytes(sys.inputs.art))
#let points(list) = list.map(length => length * 1pt)
#let (width, height) = points(art.card)
#let (left-edge, top-edge) = points(art.corner)
#let marks = for ends in art.marks {
  let (x1, y1, x2, y2) = points(ends)
  place(top + left, line(start: (x1, y1), end: (x2, y2), stroke: 0.25pt))
}
#let ornaments = for corners in art.ornaments {
  place(top + left, polygon(fill: luma(20%), ..corners.map(points)))
}
#set page(
  width: art.page.at(0) * 1pt, height: art.page.at(1) * 1pt,
  margin: (x: left-edge, y: top-edge), background: marks,
)
#set text(font: "Fira Sans", size: 8pt)

#let card(number, dilemma) = block(width: width, height: height, {
  let ((r, s), (t, p)) = (dilemma.rewards.cooperate, dilemma.rewards.defect)
  let cells = ((r, r), (s, t), (t, s), (p, p)).map(pair => pair.map(str).join(" / "))
  place(rect(width: width, height: 45pt, fill: rgb(art.colors.at(calc.rem(number, 4)))))
  place(top + center, dy: 22pt, text(size: 14pt, fill: white, dilemma.title))
  place(dx: 21pt, dy: 56pt, block(width: 156pt, dilemma.story))
  place(dx: 39pt, dy: 150pt, text(size: 11pt, grid(
    columns: (60pt,) * 2, rows: 26pt, align: center + horizon, stroke: 0.5pt, ..cells,
  )))
  ornaments
})
#for sheet in yaml(sys.inputs.deck).dilemmas.enumerate().chunks(art.columns * art.rows) {
  page(grid(columns: art.columns, ..sheet.map(numbered => card(..numbered))))
}
"""


def main(deck: Path, pdf: str) -> None:
    art = {
        "page": workload.PAGE,
        "card": workload.CARD,
        "corner": workload.CORNER,
        "columns": workload.COLUMNS,
        "rows": workload.ROWS,
        "colors": workload.HEAD_COLORS,
        "marks": list(workload.crop_marks()),
        "ornaments": list(workload.ornaments()),
    }
    # One face alone, so that Typst spends no time on fonts that the cards do not use.
    fonts = deck.with_name("typst-fonts")
    if not fonts.exists():
        fonts.mkdir()
        face = Path(find_spec("fontpkg_fira_sans").origin).parent / "files/FiraSans-Regular.ttf"
        (fonts / face.name).write_bytes(face.read_bytes())
    typst.compile(
        DOCUMENT.encode(),
        pdf,
        root=str(deck.parent),
        font_paths=[str(fonts)],
        ignore_system_fonts=True,
        sys_inputs={"deck": deck.name, "art": json.dumps(art)},
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2])
