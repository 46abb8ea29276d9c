"""What the two editions share: the page, its security policy, and the parts of the runtime."""

import base64
import hashlib
from collections.abc import Callable
from pathlib import Path
from string import Template

from pushluck.core import prepared
from pushluck.games import APART

from .places import MODULES, PACKAGE, SITE, WORK

# Each of these folders of the site has an `index`, and becomes a script that is fetched when first shown.
VIEWS = {
    **{page: f"pages/{page}" for page in ("advisor", "puzzles", "practice", "lab", "about")},
    **{game: f"games/{game}" for game in APART},
    "zombie-strategy": "games/zombie/strategy",
}

RUNTIME = {
    "worker": WORK / "worker.js",
    "wasm": MODULES / "pyodide" / "pyodide.asm.wasm",
    "library": WORK / "python.zip",
    "tables": PACKAGE / "games" / "zombie" / "full_tables.bin",  # for the solver and the Lab
    # For when that game or page is opened.
    **{part: WORK / f"{part}.zip" for part in (*APART, *prepared.APART)},
    **{f"{part}-views": WORK / f"{part}-views.js" for part in VIEWS},
    "maths": WORK / "maths.js",  # for the first formula that is typeset
    # Only the Lab loads these.
    "rest": WORK / "rest.zip",
    "editor": WORK / "editor.js",
    "frame": WORK / "frame.txt",
}

# The worker is started from a blob, which makes it inherit this policy.
_POLICY = {
    "default-src": "'none'",
    "script-src": "'wasm-unsafe-eval'",
    "worker-src": "blob:",
    "font-src": "data:",
    "base-uri": "'none'",
    "form-action": "'none'",
}


def fill(head: list[str], body: str, allowed: dict[str, str], address: Callable[[Path], str]) -> str:
    """`allowed` adds sources to the policy, and `address` says where a part of the runtime is."""
    relay, rescue = ((WORK / f"{name}.js").read_bytes() for name in ("frame", "rescue"))
    later = (
        path.read_bytes() for part, path in RUNTIME.items() if part.endswith(("editor", "maths", "-views"))
    )
    inline = " ".join(f"'{integrity(script)}'" for script in (*later, rescue))
    only_relay = {"script-src": f"'{integrity(relay)}'"}
    meta = f'<meta http-equiv="Content-Security-Policy" content="{_policy(only_relay)}">'
    RUNTIME["frame"].write_bytes(f"<!doctype html>{meta}<script>{relay.decode()}</script>".encode())
    # The Lab's frame is under its own policy and under this one.
    policy = _policy(only_relay, {"script-src": inline}, allowed)
    runtime = [
        f'<meta name="runtime:{part}" content="{address(path)}" data-bytes="{path.stat().st_size}">'
        for part, path in RUNTIME.items()
    ]
    template = Template((SITE / "index.html").read_text("utf-8"))
    return template.substitute(
        policy=policy, rescue=rescue.decode(), head="\n".join(head + runtime), body=body
    )


def _policy(*additions: dict[str, str]) -> str:
    parts = [_POLICY, *additions]
    directives = dict.fromkeys(directive for part in parts for directive in part)
    return "; ".join(" ".join([name, *(part[name] for part in parts if name in part)]) for name in directives)


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
