"""What the two editions share: the page, its security policy, and the parts of the runtime."""

import base64
import hashlib
from collections.abc import Callable
from pathlib import Path
from string import Template

from .places import MODULES, SITE, WORK

RUNTIME = {
    "worker": WORK / "worker.js",
    "wasm": MODULES / "pyodide" / "pyodide.asm.wasm",
    "library": WORK / "python.zip",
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
    policy = "; ".join(
        " ".join(filter(None, [directive, _POLICY.get(directive), allowed.get(directive)]))
        for directive in _POLICY | allowed
    )
    runtime = [
        f'<meta name="runtime:{part}" content="{address(path)}" data-bytes="{path.stat().st_size}">'
        for part, path in RUNTIME.items()
    ]
    template = Template((SITE / "index.html").read_text("utf-8"))
    return template.substitute(policy=policy, head="\n".join(head + runtime), body=body)


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
