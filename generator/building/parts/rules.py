"""rules.pdf and booklet.pdf: the same pages, in reading order and imposed to fold."""

from weakref import WeakKeyDictionary

from generator.building.job import Document, Job, counted, two_sided
from generator.diagnostics import NOWHERE
from generator.frame import Frame, Page
from generator.games.drinking.penalties import CARDS_IN_A_MATCH, penalty_cards
from generator.games.jailbreak.deck import Deck
from generator.impose.booklet import flip_edge, half_sheet, saddle_stitch
from generator.impose.setup import PrintSetup
from generator.layout.rules.book import USUAL_PAGE, Manuscript, holds_rules, rulebook
from generator.layout.rules.closing import Printing
from generator.layout.rules.drinking.manuscript import DrinkingRules
from generator.layout.rules.jailbreak.manuscript import JailbreakRules
from generator.layout.sheet_labels import label

_LAID_OUT: WeakKeyDictionary[Job, list[Page]] = WeakKeyDictionary()


def rules(job: Job) -> Document | None:
    if not (pages := _pages(job)):
        return None
    title, contents = job.title("rules.rules"), counted(len(pages), "page")
    only = job.options.only
    if _folds(job.setup) and (not only or "booklet" in only):
        return Document("rules.pdf", title, pages, f"{contents}, to read on a screen")
    advice = "one-sided; “Fit to page” is safe for this file"
    return Document("rules.pdf", title, pages, contents, len(pages), advice)


def booklet(job: Job) -> Document | None:
    setup, phrases = job.setup, job.game.phrases
    if not _folds(setup):
        report = job.problems.error if "booklet" in job.options.only else job.problems.warn
        report(
            NOWHERE,
            f"There is no booklet: half a sheet of {setup.paper} is too small for the rules.",
            "Print rules.pdf, or use a larger --paper or a smaller --margin.",
        )
        return None
    if not (pages := _pages(job)):
        return None
    flip = flip_edge(setup)

    def spine(number: int, count: int) -> Frame:
        edge = phrases(f"rules.{flip}")
        return label(job.style, phrases("rules.spine", number=number, count=count, edge=edge))

    sides = saddle_stitch([page.frame for page in pages], setup, spine)
    advice = f"{two_sided(flip)}; stack, fold and staple"
    title = job.title("rules.booklet")
    return Document("booklet.pdf", title, sides, "the rules", len(sides) // 2, advice, flip)


def _folds(setup: PrintSetup) -> bool:
    return holds_rules(half_sheet(setup.paper), setup.margin)


def _pages(job: Job) -> list[Page]:
    """Laid out once for both files. Paper too small to fold gets pages of the usual size."""
    if job not in _LAID_OUT:
        setup, manuscript = job.setup, _manuscript(job)
        page, margin = half_sheet(setup.paper), setup.margin
        if not _folds(setup):
            page, margin = USUAL_PAGE, PrintSetup().margin
        _LAID_OUT[job] = rulebook(manuscript, job.style, page, margin) if manuscript else []
    return _LAID_OUT[job]


def _manuscript(job: Job) -> Manuscript | None:
    """None for a game too broken to describe, whose errors are already reported."""
    game, setup = job.game, job.setup
    printing = Printing(setup.layout, setup.duplex, flip_edge(setup) if _folds(setup) else None)
    if isinstance(game, Deck):
        return JailbreakRules(game, job.style, job.cards, printing) if game.table_sizes else None
    if len(penalty_cards(game)) < CARDS_IN_A_MATCH:
        return None
    return DrinkingRules(game, job.style, job.cards, printing)
