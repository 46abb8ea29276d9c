"""Running other programs, and skipping steps whose inputs have not changed."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from .places import ROOT


def say(message: str) -> None:
    print(message, flush=True)


def run(*command: str | Path, quiet: bool = False) -> None:
    """Ends the build if the command fails. A quiet command shows its output only then."""
    done = attempt(*command, quiet=quiet)
    if done.returncode:
        sys.exit(f"{done.stdout or ''}Failed: {' '.join(map(str, command))}")


def attempt(*command: str | Path, quiet: bool = True) -> subprocess.CompletedProcess[str]:
    program = shutil.which(command[0]) or command[0]  # on Windows, npm is npm.cmd
    output = subprocess.PIPE if quiet else None
    return subprocess.run(
        [program, *command[1:]],
        cwd=ROOT,
        stdout=output,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def when_changed(inputs: Iterable[Path], stamp: Path, step: Callable[[], None]) -> None:
    digest = hashlib.sha256(b"".join(path.name.encode() + path.read_bytes() for path in sorted(inputs)))
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        stamp.unlink(missing_ok=True)
        step()
        stamp.write_text(digest.hexdigest())
