"""Writes the whole product as one page that works by double click."""

import base64
import gzip
from pathlib import Path

from . import page
from .places import DIST, SITE, WORK


def write() -> None:
    # The bundler escapes any closing tag inside these.
    script, style = ((WORK / name).read_bytes() for name in ("app.js", "app.css"))
    icon = _data("image/svg+xml", (SITE / "public" / "icon.svg").read_bytes())
    allowed = {
        "script-src": f"'{page.integrity(script)}'",
        "style-src": f"'{page.integrity(style)}'",
        "img-src": "data:",
        "connect-src": "data:",
    }
    head = [f'<link rel="icon" href="{icon}">', f"<style>{style.decode()}</style>"]
    text = page.fill(head, f"<script>{script.decode()}</script>", allowed, _packed)
    (DIST / "pushluck.html").write_bytes(text.encode())


def _packed(path: Path) -> str:
    return _data("application/gzip", gzip.compress(path.read_bytes(), compresslevel=6, mtime=0))


def _data(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
