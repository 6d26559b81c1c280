"""The Flask application, and how its failures reach the page."""

import mimetypes

from flask import Flask
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import HTTPException

from generator.diagnostics import DeckError, Diagnostic, OptionError, Place
from generator.editing.watching import WatchedFile
from generator.formats.limits import MOST_BYTES
from generator.web.dealing import dealing
from generator.web.decks import decks
from generator.web.exchange import Answer, answer
from generator.web.guards import confine_page, refuse_strangers
from generator.web.look import look
from generator.web.printing import printing

# With room to spare, so that it is the loader that explains a file just over its limit.
MOST_REQUEST_BYTES = 2 * MOST_BYTES


class _OrderedJSON(DefaultJSONProvider):
    sort_keys = False


def create_app(watched: WatchedFile | None = None) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say text/plain
    app = Flask(__name__)
    app.json = _OrderedJSON(app)
    app.config.update(MAX_CONTENT_LENGTH=MOST_REQUEST_BYTES, WATCHED=watched)
    app.before_request(refuse_strangers)
    app.after_request(confine_page)
    app.register_error_handler(DeckError, _bad_deck)
    app.register_error_handler(OptionError, _bad_option)
    app.register_error_handler(HTTPException, _bad_request)
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    app.register_blueprint(look)
    for routes in (decks, dealing, printing):
        app.register_blueprint(routes, url_prefix="/api")
    return app


def _bad_deck(error: DeckError) -> tuple[Answer, int]:
    return answer(error.diagnostics), 422


def _bad_option(error: OptionError) -> tuple[Answer, int]:
    place = Place(path=("options", error.option.replace("-", "_")))
    return answer([Diagnostic("error", error.message, place=place)]), 422


def _bad_request(error: HTTPException) -> tuple[Answer, int]:
    return answer([Diagnostic("error", error.description or error.name)]), error.code or 500
