"""The baseline: the cards in bare reportlab, with no file to read, no checks, fitting or kerning.

Usage: python baseline.py COUNT OUT.pdf
"""

import sys
from functools import cache

import fontpkg
import workload
from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FONT = "Fira Sans"
WIDTH, HEIGHT = workload.CARD


@cache
def ems(text: str) -> float:
    return float(stringWidth(text, FONT, 1))


def story_lines(story: str) -> list[str]:
    lines: list[list[str]] = []
    left = 0.0
    for word in story.split():
        if ems(word) > left:
            lines.append([])
            left = 156 / 8
        lines[-1].append(word)
        left -= ems(word) + ems(" ")
    return [" ".join(words) for words in lines]


def store_repeated_art(canvas: Canvas) -> None:
    for index, color in enumerate(workload.HEAD_COLORS):
        canvas.beginForm(f"art{index}", 0, -HEIGHT, WIDTH, 0)
        canvas.setFillColor(color)
        canvas.rect(0, -45, WIDTH, 45, stroke=0, fill=1)
        for x, y, width, height in workload.CELLS:
            canvas.rect(x, -y, width, -height)
        for (x, y), *rest in workload.ornaments():
            path = canvas.beginPath()
            path.moveTo(x, -y)
            for x, y in rest:
                path.lineTo(x, -y)
            canvas.drawPath(path, stroke=0, fill=1)
        canvas.endForm()
    canvas.beginForm("marks")
    canvas.lines(list(workload.crop_marks()))
    canvas.endForm()


def draw(canvas: Canvas, index: int, sample: workload.Sample) -> None:
    row, column = divmod(index % (workload.COLUMNS * workload.ROWS), workload.COLUMNS)
    left, top = workload.CORNER
    canvas.saveState()
    canvas.translate(left + column * WIDTH, workload.PAGE[1] - top - row * HEIGHT)
    canvas.doForm(f"art{index % len(workload.HEAD_COLORS)}")
    text = canvas.beginText(WIDTH / 2 - ems(sample.title) * 7, -33)
    text.setFont(FONT, 14)
    text.textLine(sample.title)
    text.setFont(FONT, 8, 10)
    text.setTextOrigin(21, -62)
    text.textLines(story_lines(sample.story))
    text.setFont(FONT, 11)
    for (x, y, width, _), label in zip(workload.CELLS, workload.cell_labels(sample), strict=True):
        text.setTextOrigin(x + (width - ems(label) * 11) / 2, -y - 17)
        text.textLine(label)
    canvas.drawText(text)
    canvas.restoreState()


def main(count: int, path: str) -> None:
    rl_config.useA85 = 0
    registerFont(TTFont(FONT, fontpkg.path(FONT)))
    canvas = Canvas(path, workload.PAGE, invariant=1, initialFontName=FONT)
    store_repeated_art(canvas)
    for index, sample in enumerate(workload.samples(count)):
        draw(canvas, index, sample)
        if index == count - 1 or (index + 1) % (workload.COLUMNS * workload.ROWS) == 0:
            canvas.doForm("marks")
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
