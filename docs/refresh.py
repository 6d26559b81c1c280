"""Rebuilds the ready-to-print kits and the README's pictures. `make ready-to-print` runs it."""

import shutil
from pathlib import Path

from generator.building.assemble import assemble, lay_out
from generator.building.built_ins import DEFAULT_SOURCES
from generator.building.kits import open_job
from generator.color import WHITE
from generator.components.pieces import gallery
from generator.frame import Frame, Page, Placed, Shape
from generator.options import Options, parse_options
from generator.render.pdf import render_pdf
from generator.render.png import page_images, with_palette

DOCS = Path(__file__).resolve().parent
READY = DOCS.parent / "output" / "ready-to-print"
PAPERS = ("a4", "letter")
PICTURE_WIDTH = 1700


def write_kits() -> None:
    shutil.rmtree(READY, ignore_errors=True)
    for paper in PAPERS:
        for source in DEFAULT_SOURCES:
            folder = READY / paper / source
            folder.mkdir(parents=True)
            for file in assemble(open_job(source, parse_options(paper=paper))).files:
                if file.name.endswith(".pdf"):
                    (folder / file.name).write_bytes(file.content)


def cards_picture() -> Frame:
    jailbreak, drinking = (open_job(source, Options()) for source in DEFAULT_SOURCES)
    ours, pack = jailbreak.cards, drinking.cards
    frames = [ours[number - 1].front for number in (1, 3, 4, 6, 11, 33, 34)]
    frames += [ours[0].back, pack[30].front, pack[0].front]
    return gallery(frames, 5, jailbreak.style)


def pages_picture() -> Frame:
    """The drinking game's table, and the first pages of Jailbreak's rules, all one height."""
    [table] = lay_out(open_job("drinking", parse_options(only="table")))
    job = open_job("jailbreak", parse_options(only="rules"))
    [rules] = lay_out(job)
    height, gap, x, items = 600, 12, 12.0, []
    for frame in (page.frame for page in (*table.pages, *rules.pages[:1], *rules.pages[2:4])):
        paper = Frame(0, 0, [Shape(frame.box.outline(), WHITE), Placed(frame)])
        items.append(Placed(paper, x, gap, height / frame.height))
        x += frame.width * height / frame.height + gap
    ground = Frame(x, height + 2 * gap, [])
    return Frame(x, ground.height, [Shape(ground.box.outline(), job.style.color("line")), *items])


def write_picture(name: str, frame: Frame) -> None:
    [image] = page_images(render_pdf([Page(frame)]), PICTURE_WIDTH)
    with_palette(image).save(DOCS / name, optimize=True)


if __name__ == "__main__":
    write_kits()
    write_picture("cards.png", cards_picture())
    write_picture("pages.png", pages_picture())
