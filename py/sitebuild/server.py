"""Serves a folder on this computer alone."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    # The system's own table can be wrong about these, on Windows above all.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def do_GET(self) -> None:
        del self.headers["If-Modified-Since"]  # a date cannot tell one build on this port from another
        super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Visits are not logged."""


class _LocalRun(Handler):
    def end_headers(self) -> None:
        self.send_header("Local-Run", "yes")  # the service worker then gives way to whatever build is served
        super().end_headers()


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use


def open_server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    """On the given port, or on any free one if that is taken."""
    handler = partial(_LocalRun, directory=str(folder))
    try:
        return _Server(("127.0.0.1", port), handler)
    except OSError:
        return _Server(("127.0.0.1", 0), handler)
