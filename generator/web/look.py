"""The cards' own colours, typefaces and icons, for the page."""

from flask import Blueprint, Response, abort, send_file

from generator.games.look import Look
from generator.text.fonts import FALLBACK, font_roles, standard_font_file
from generator.text.icons import ICON_SIZE, icon_outline, is_icon

look = Blueprint("look", __name__)

_SVG_STEPS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


@look.get("/theme.css")
def theme() -> Response:
    colors = "".join(f"--{name}: {color};" for name, color in Look().palette().items())
    faces = "".join(
        f'@font-face {{font-family: {role}; src: url("/fonts/{role}.ttf"); font-display: swap}}'
        for role in _roles()
    )
    return Response(f":root {{{colors}}} {faces}", mimetype="text/css")


@look.get("/fonts/<role>.ttf")
def font(role: str) -> Response:
    if role not in _roles():
        abort(404)
    return send_file(standard_font_file(role), "font/ttf")


@look.get("/icons/<name>.svg")
def icon(name: str) -> Response:
    if not is_icon(name):
        abort(404)
    path = "".join(
        _SVG_STEPS[step] + " ".join(f"{number:.2f}" for number in numbers)
        for step, numbers in icon_outline(name)
    )
    return Response(
        f'<svg xmlns="http://www.w3.org/2000/svg" id="icon" viewBox="0 0 {ICON_SIZE} {ICON_SIZE}">'
        f'<path d="{path}"/></svg>',
        mimetype="image/svg+xml",
    )


def _roles() -> list[str]:
    return [role for role in font_roles() if role != FALLBACK]
