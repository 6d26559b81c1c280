"""Answers the requests of an untouched page in advance, so that it needs no engine to show."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from PIL import Image

from generator.web.api import dispatch
from generator.web.site import Files, SiteError

Asked = tuple[str, dict[str, Any]]  # a route and a body

PAPERS = ("a4", "letter")  # the page starts with one of these
_COLORS = 96
_NOT_ON_A_CARD = ("title", "players", "seed", "dilemmas", "extras")


def whole_kit(draft: dict[str, Any], language: str, paper: str) -> dict[str, Any]:
    """Makes the body that `job` in decks.js does."""
    return {"deck": draft, "options": {"paper": paper}, "language": language}


def ready_answers(decks: dict[str, Any], language: str) -> Files:
    """Returns a file for each answer, and an index for ready-answers.js."""
    files, index = {}, []
    for number, (route, body) in enumerate(_requests(decks, language)):
        if not (answer := dispatch(route, body))["ok"]:
            raise SiteError(f"The request “{route}” fails: {answer['problems']}")
        if "image" in answer:
            answer["image"] = _smaller(answer["image"])
        files[f"answers/{language}/{number}.json"] = json.dumps(answer).encode()
        index.append([route, body])
    return files | {f"answers/{language}/index.json": json.dumps(index).encode()}


def _requests(decks: dict[str, Any], language: str) -> Iterator[Asked]:
    for paper in PAPERS:
        yield "table", whole_kit(decks["drinking"], language, paper)
        yield from (("summary", whole_kit(draft, language, paper)) for draft in decks.values())
    # As `cardJobs` in cards.js makes them.
    shared = {key: value for key, value in decks["jailbreak"].items() if key not in _NOT_ON_A_CARD}
    number = 1
    for card in decks["jailbreak"]["dilemmas"]:
        yield (
            "card",
            {"deck": shared | {"dilemmas": [card]}, "number": number, "language": language},
        )
        number += int(card.get("copies") or 1)


def _smaller(data_url: str) -> str:
    """Flat art looks the same in a few colours, at a quarter of the size."""
    kind, _, content = data_url.partition(",")
    file = BytesIO()
    with Image.open(BytesIO(b64decode(content))) as image:
        image.quantize(_COLORS, Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
    return f"{kind},{b64encode(file.getvalue()).decode()}"
