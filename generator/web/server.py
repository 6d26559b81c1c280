"""Listening for the browser, on this computer alone."""

import errno
import logging
import os
import socket

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from generator.diagnostics import failure
from generator.editing.watching import WatchedFile
from generator.web.app import MOST_REQUEST_BYTES, create_app

_LOOPBACK = "127.0.0.1"
_THREADS = 8  # more than the six connections that a browser opens


def listen(
    port: int, watched: WatchedFile | None = None
) -> tuple[BaseWSGIServer | MultiSocketServer, str]:
    """A server that is ready to run, and its address. Port 0 takes any that is free."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use, perhaps by another “dilemma-deck serve”."
        else:
            message = f"Cannot use port {port}: {os.strerror(error.errno or 0).lower()}."
        raise failure(
            message, "Choose another with --port, or any free one with --port 0."
        ) from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short wait is not news
    server = create_server(
        create_app(watched),
        sockets=[listener],
        threads=_THREADS,
        max_request_body_size=MOST_REQUEST_BYTES,
    )
    return server, f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
