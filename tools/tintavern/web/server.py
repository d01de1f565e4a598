"""Serves a folder to this computer alone."""

import functools
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tintavern import UserError

HOST = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where a script is sometimes plain text.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012 (as the base class declares it)

    def log_message(self, format: str, *args: object) -> None:
        pass


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Port 0 is any that is free."""
    try:
        return ThreadingHTTPServer((HOST, port), functools.partial(_Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise UserError(f"cannot serve on port {port} ({error}); give another --port") from None
