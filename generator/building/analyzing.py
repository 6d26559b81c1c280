"""A source to the report on it."""

from pathlib import Path

from generator.building.files import write_file
from generator.building.sources import for_this_table, open_source
from generator.diagnostics import Diagnostic, Problems, failure
from generator.frame import Page
from generator.games.drinking.report import penalty_report
from generator.games.drinking.worst_case import warn_if_heavy
from generator.games.game import Game
from generator.games.jailbreak.deck import Deck
from generator.games.report import Report
from generator.layout.style import Style
from generator.options import Options


def analyze_source(
    source: str | Path, options: Options, pdf: Path | None = None
) -> tuple[Report, tuple[Diagnostic, ...]]:
    """The report and any warnings. With `pdf`, the report's page is written there too."""
    if pdf and pdf.suffix.lower() != ".pdf":
        raise failure(f"{pdf} is not the name of a PDF.", "End it in .pdf. For data, use --json.")
    problems = Problems()
    game = for_this_table(open_source(source, problems, options), options, problems)
    problems.raise_errors()
    if not isinstance(game, Deck):
        warn_if_heavy(game, problems)
    report = report_on(game)
    if pdf:
        write_file(pdf, _render(report, game, options, problems))
    return report, problems.diagnostics


def report_on(game: Game) -> Report:
    if isinstance(game, Deck):
        from generator.games.jailbreak.report import deck_report

        return deck_report(game)
    return penalty_report(game)


def _render(report: Report, game: Game, options: Options, problems: Problems) -> bytes:
    from generator.render.pdf import render_pdf

    if report.page is None:
        fix = "Leave out -o. For the page to play from, use build --only table."
        raise failure("The page of charts is for Jailbreak decks only.", fix)
    style = Style(game.look, game.phrases, problems, low_ink=options.low_ink)
    page = Page(report.page(style, options.setup.paper))
    problems.raise_errors()
    title = game.phrases("sheet.name", title=game.title, part=game.phrases("analysis.name"))
    return render_pdf([page], title, None)
