"""The whole game on one page, for an ordinary pack. Its text is as large as the page allows."""

from generator.diagnostics import NOWHERE, place_of
from generator.frame import Frame, Item, Placed, Rect
from generator.games.drinking.game import DrinkingGame, Variant
from generator.layout.drinking.banners import footer, header
from generator.layout.drinking.instructions import match_order, match_steps, setting_up
from generator.layout.drinking.matrix import outcome_matrix
from generator.layout.drinking.penalty_grid import penalty_grid
from generator.layout.drinking.section import GUTTER, Section, Sheet
from generator.layout.style import Style
from generator.units import Size

_DESIGN = Size(557, 754)  # what a printer reaches on both A4 and Letter
_SMALLEST_SCALE = 0.65  # A5
_TEXT_SIZES = [quarters / 4 for quarters in range(58, 27, -1)]
_SPACE = 11.0  # between sections
_STEPS_SHARE = 0.42  # of the width, beside the matrix


def table_page(
    game: DrinkingGame, style: Style, paper: Size, margin: float, blank: bool = False
) -> Frame:
    """Upright, whichever way the paper was given. With `blank`, amounts are left to write in."""
    page = Rect(0, 0, min(paper), max(paper))
    area = page.inset(margin + 1)
    scale = min(area.width / _DESIGN.width, area.height / _DESIGN.height)
    if scale < _SMALLEST_SCALE:
        fix = "Use A5 paper or larger, a smaller --margin, or leave the table out with --only."
        style.problems.error(NOWHERE, f"The table would be too small to read on {paper}.", fix)
        return Frame(page.width, page.height, [])
    box = Rect(0, 0, area.width / scale, area.height / scale)
    content = Frame(box.width, box.height, _fill(game, style, box, blank))
    return Frame(page.width, page.height, [Placed(content, area.x, area.y, scale)])


def _fill(game: DrinkingGame, style: Style, box: Rect, blank: bool) -> list[Item]:
    for size in _TEXT_SIZES:
        sections = _sections(Sheet(game, style, size), box.width, blank)
        spare = box.height - sum(section.height + _SPACE for section in sections) + _SPACE
        if spare >= 0:
            return _stack(sections, box, spare)
    longest = max((game.unit.plural, *game.phrases.overrides.values()), key=len)
    fix = "Shorten the longest phrases and labels."
    style.problems.error(place_of(longest), "The table does not fit on one page.", fix)
    return []


def _sections(sheet: Sheet, width: float, blank: bool) -> list[Section]:
    bracket = Variant.BRACKET in sheet.game.variants
    return [
        header(sheet),
        sheet.headed("set-up", setting_up(sheet, width)),
        *([sheet.headed("order", match_order(sheet, width))] if bracket else []),
        _steps_and_matrix(sheet, width),
        sheet.headed("penalties", penalty_grid(sheet, width, blank)),
        footer(sheet, width),
    ]


def _steps_and_matrix(sheet: Sheet, width: float) -> Section:
    left = width * _STEPS_SHARE
    right = width - left - GUTTER
    steps = sheet.headed("match", match_steps(sheet, left))
    matrix = sheet.headed("outcome", outcome_matrix(sheet, right))

    def draw(box: Rect) -> list[Item]:
        beside = box._replace(x=box.right - right, width=right)
        return steps.draw(box._replace(width=left)) + matrix.draw(beside)

    return Section(max(steps.height, matrix.height), draw, stretch=1)


def _stack(sections: list[Section], box: Rect, spare: float) -> list[Item]:
    share = spare / sum(section.stretch for section in sections)
    items: list[Item] = []
    y = box.y
    for section in sections:
        height = section.height + section.stretch * share
        items += section.draw(box._replace(y=y, height=height))
        y += height + _SPACE
    return items
