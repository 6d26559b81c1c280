"""Exports to Tabletop Simulator: sheets of cards, the rules, and a saved object for them all."""

import json
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from generator.building.assemble import render
from generator.building.job import Job
from generator.color import WHITE
from generator.diagnostics import counted
from generator.export.contents import Contents, File, if_it_fits
from generator.export.copies import copies
from generator.export.pixels import card_images, pixel_size
from generator.export.preflight import NO_INK, Preflight
from generator.export.rules import rule_pages
from generator.frame import Frame, Page
from generator.games.protocol import Document
from generator.render.png import png_bytes
from generator.units import INCH, Size

_SAVED_OBJECT, _RULES = "saved-object.json", "rules.pdf"
_DEALT_TO_SEATS, _VOTES_A_SEAT = "vote", 2  # a kind of card

_COLUMNS, _ROWS = range(2, 11), range(2, 8)  # what the program allows a sheet
_MOST_PIXELS = 4096
_FINEST_DPI = 300
_TILE_SCALE = 0.4
_SPACING, _ROW_SPACING = 3.0, 5.0  # between decks, in the table's units

Json = dict[str, Any]


class _Face(NamedTuple):
    name: str
    frame: Frame
    quantity: int


class _Pile(NamedTuple):
    key: str  # for its files' names
    name: str
    faces: list[_Face]
    back: Frame | None  # tiles have none: they lie face up, and look the same from both sides


def tabletop(job: Job, folder: Path) -> Contents:
    """It needs the files' `folder`, as the saved object gives their addresses."""
    piles, preflight = [*_card_piles(job), *_tile_piles(job)], Preflight()
    rules = None if job.options.select else if_it_fits(job, "rules", rule_pages)
    for pile in piles:
        for frame in filter(None, [pile.back, *(face.frame for face in pile.faces)]):
            preflight.seen(frame)
    notes = [f"{counted(len(job.selected_cards), 'card')}, on sheets."]
    notes += [f"{_RULES}: {counted(len(rules), 'page')}."] if rules else []
    findings = [
        f"Checked: all text fits, and no sheet is over {_MOST_PIXELS} pixels either way.",
        NO_INK,
        preflight.on_pictures(),
        f"To play: copy {_SAVED_OBJECT} to Tabletop Simulator's folder Saves/Saved Objects. "
        "It names the other files by their full paths, so leave them where they are.",
        "Tabletop Simulator itself has not seen these files.",
    ]
    return Contents(_files(job, piles, rules or [], folder), notes, findings)


def _files(job: Job, piles: Sequence[_Pile], rules: Sequence[Page], folder: Path) -> Iterator[File]:
    sheet_ids, objects = count(1), []
    for position, pile in enumerate(piles):
        columns, pixels = _grid(pile)
        back_name = f"backs/{pile.key}.png"
        if pile.back:
            [back] = card_images([pile.back], pixels)
            yield back_name, png_bytes(back)
        frames = job.progress([face.frame for face in pile.faces], f"Drawing {pile.key} cards")
        images, cards, most = card_images(frames, pixels), [], columns * _ROWS[-1]
        for number, start in enumerate(range(0, len(pile.faces), most), start=1):
            faces, name = pile.faces[start : start + most], f"sheets/{pile.key}-{number}.png"
            grid = columns, max(_ROWS[0], ceil(len(faces) / columns))
            yield name, _sheet(islice(images, most), grid, pixels)
            sheet = _sheet_entry(folder / name, folder / back_name if pile.back else None, grid)
            cards += _cards(faces, next(sheet_ids), sheet, _transform(pile, position))
        if pile.key == _DEALT_TO_SEATS and not job.options.select:
            objects += _hands(job, cards)
        else:
            objects.append(_deck(pile.name, cards))
    if rules:
        document = Document(_RULES, job.title("rules.rules"), rules, "")
        yield _RULES, render(document, job)
        objects.append(_book(document.title, folder / _RULES))
    saved = {"SaveName": job.game.title, "ObjectStates": objects}
    yield _SAVED_OBJECT, json.dumps(saved, separators=(",", ":")).encode()


def _card_piles(job: Job) -> list[_Pile]:
    piles: dict[str, _Pile] = {}
    for card, *others in copies(job.selected_cards):
        if card.kind not in piles:
            name = job.title(
                "export.extra" if card.label else f"export.{card.kind}", kind=card.label
            )
            piles[card.kind] = _Pile(card.kind, name, [], card.back)
        piles[card.kind].faces.append(_Face(card.name, card.front, 1 + len(others)))
    return list(piles.values())


def _tile_piles(job: Job) -> list[_Pile]:
    if job.options.select:
        return []
    piles: dict[str, _Pile] = {}
    for tile in job.printables.tiles():
        pile = piles.setdefault(tile.pile_key, _Pile(tile.pile_key, tile.pile_name, [], None))
        pile.faces.append(_Face(tile.name, tile.frame, tile.quantity))
    return list(piles.values())


def _grid(pile: _Pile) -> tuple[int, tuple[int, int]]:
    """Picks the columns that give cards the most pixels on the fewest sheets, and that size."""
    card = Size(pile.faces[0].frame.width, pile.faces[0].frame.height)
    on_a_sheet = min(len(pile.faces), _COLUMNS[-1] * _ROWS[-1])

    def rows(columns: int) -> int:
        return max(_ROWS[0], ceil(on_a_sheet / columns))

    def dpi(columns: int) -> float:
        across, down = _MOST_PIXELS // columns, _MOST_PIXELS // rows(columns)
        return min(_FINEST_DPI, across / card.width * INCH, down / card.height * INCH)

    columns = max((columns for columns in _COLUMNS if rows(columns) in _ROWS), key=dpi)
    return columns, pixel_size(card, 0, dpi(columns))


def _sheet(images: Iterator[Image.Image], grid: tuple[int, int], pixels: tuple[int, int]) -> bytes:
    (columns, rows), (width, height) = grid, pixels
    sheet = Image.new("RGB", (columns * width, rows * height), WHITE.hex)
    for index, image in enumerate(images):
        sheet.paste(image, (index % columns * width, index // columns * height))
    return png_bytes(sheet)


def _sheet_entry(faces: Path, back: Path | None, grid: tuple[int, int]) -> Json:
    return {
        "FaceURL": _address(faces),
        "BackURL": _address(back or faces),
        "NumWidth": grid[0],
        "NumHeight": grid[1],
        "BackIsHidden": True,  # or a card in another's hand would show the sheet's last slot
        "UniqueBack": back is None,
    }


def _transform(pile: _Pile, position: int) -> Json:
    scale, roll = (1, 180) if pile.back else (_TILE_SCALE, 0)
    return _placed(position * _SPACING, scale, roll)


def _placed(x: float, scale: float = 1, roll: int = 0) -> Json:
    place = {"posX": x, "posY": 1, "posZ": 0}
    turn = {"rotX": 0, "rotY": 180, "rotZ": roll}
    return place | turn | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}


def _cards(faces: Sequence[_Face], sheet_id: int, sheet: Json, transform: Json) -> list[Json]:
    return [
        {
            "Name": "Card",
            "Nickname": face.name,
            "Transform": transform,
            "CardID": 100 * sheet_id + slot,
            "CustomDeck": {str(sheet_id): sheet},
            "HideWhenFaceDown": True,  # or its name would give a secret vote away
            "Hands": True,
        }
        for slot, face in enumerate(faces)
        for _ in range(face.quantity)
    ]


def _deck(name: str, cards: list[Json]) -> Json:
    """Makes a deck of the cards. A single card stays loose, as the program has no deck of one."""
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "Transform": cards[0]["Transform"],
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _hands(job: Job, votes: list[Json]) -> list[Json]:
    """Gives each seat a small deck of one of each vote. `votes` has those alike together."""
    seats, hands = len(votes) // _VOTES_A_SEAT, []
    for seat in range(seats):
        place = votes[0]["Transform"] | {"posX": seat * _SPACING, "posZ": -_ROW_SPACING}
        hand = [card | {"Transform": place} for card in votes[seat::seats]]
        hands.append(_deck(job.title("export.seat", number=seat + 1), hand))
    return hands


def _book(name: str, path: Path) -> Json:
    return {
        "Name": "Custom_PDF",
        "Nickname": name,
        "Transform": _placed(-2 * _SPACING),
        "CustomPDF": {
            "PDFUrl": _address(path),
            "PDFPassword": "",
            "PDFPage": 0,
            "PDFPageOffset": 0,
        },
    }


def _address(path: Path) -> str:
    """The program's own examples give a path as it is, spaces and all, and not as a true URL."""
    return "file:///" + str(path.resolve()).lstrip("/")
