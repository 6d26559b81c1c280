"""The baseline's cards in protograf, which needs Python 3.13 and DejaVu Sans as a system font.

Usage: python peer.py COUNT OUT.pdf
"""

import sys

import protograf as pg
import workload

FONT = "DejaVu Sans"


def main(count: int, path: str) -> None:
    (left, top), (width, height) = workload.CORNER, workload.CARD
    margins = {"left": left, "top": top, "right": left - 1, "bottom": top - 1}
    pg.Create(
        filename=path,
        paper="A4-l",
        units="points",
        **{f"margin_{k}": v for k, v in margins.items()},
    )
    cells = [f"CELL{index}" for index in range(len(workload.CELLS))]
    rows = [[s.title, s.story, *workload.cell_labels(s)] for s in workload.samples(count)]
    pg.Data(data_list=[["TITLE", "STORY", *cells], *rows])
    marks = [
        ("*", pg.line(x=x - left, y=y - top, x1=x1 - left, y1=y1 - top))
        for x, y, x1, y1 in workload.crop_marks()
    ]
    pg.Deck(cards=count, width=width, height=height, stroke=None, fill=None, zones=marks)
    for first, color in enumerate(workload.HEAD_COLORS, 1):
        head = pg.rectangle(x=0, y=0, width=width, height=45, fill=color, stroke=None)
        pg.Card(list(range(first, count + 1, len(workload.HEAD_COLORS))), head)

    def column(name: str, size: int, **where: object) -> object:
        return pg.text(text=pg.T("{{" + name + "}}"), font_name=FONT, font_size=size, **where)

    shapes = [
        column("TITLE", 14, x=width / 2, y=33),
        column("STORY", 8, x=21, y=54, width=156, height=92, wrap=True, align="left"),
        *(
            pg.polyshape(points=points, fill="black", stroke=None)
            for points in workload.ornaments()
        ),
    ]
    for name, (x, y, cell_width, cell_height) in zip(cells, workload.CELLS, strict=True):
        shapes.append(pg.rectangle(x=x, y=y, width=cell_width, height=cell_height, fill=None))
        shapes.append(column(name, 11, x=x + cell_width / 2, y=y + 17))
    pg.Card("*", *shapes)
    pg.Save()


if __name__ == "__main__":
    count, path = sys.argv.pop(1), sys.argv.pop(1)  # protograf would read them as its own
    main(int(count), path)
