"""The page over HTTP: its static files, its made files, and a way to call `dispatch`."""

import json
import mimetypes

from flask import Flask, Response, abort, request

from generator.editing.uploads import MOST_ZIP_BYTES
from generator.editing.watching import WatchedFile
from generator.web.api import dispatch
from generator.web.catalogue import STATIC, made_files
from generator.web.guards import confine_page, refuse_strangers

# Base 64 adds a third. The rest is to spare, so that the loader explains a file just too large.
MOST_REQUEST_BYTES = 2 * MOST_ZIP_BYTES


def create_app(watched: WatchedFile | None = None) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say text/plain
    app = Flask(__name__, static_folder=STATIC, static_url_path="")
    app.config.update(MAX_CONTENT_LENGTH=MOST_REQUEST_BYTES)
    app.before_request(refuse_strangers)
    app.after_request(confine_page)
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    files = made_files()

    def made_file(name: str) -> Response:
        return Response(files[name](), mimetype=mimetypes.guess_type(name)[0])

    for name in files:
        app.add_url_rule(f"/{name}", name, made_file, defaults={"name": name})

    @app.post("/api/<route>")
    def api(route: str) -> Response:
        try:
            body = request.get_json()
        except RecursionError:
            abort(400, "The request is nested too deeply.")
        return Response(json.dumps(dispatch(route, body, watched)), mimetype="application/json")

    return app
