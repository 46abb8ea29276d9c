"""Times a whole process, from cold but with its bytecode cached, as an installed package has it."""

import json
import os
import subprocess
import sys
import time
from typing import NamedTuple

from sitebuild.places import WORK


class Run(NamedTuple):
    seconds: float
    megabytes: float
    printed: str


def python(*arguments, stdin=""):
    cached = {"PYTHONPYCACHEPREFIX": str(WORK / "pycache"), "PYTHONDONTWRITEBYTECODE": ""}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], env=os.environ | cached, **pipes) as process:
        process.stdin.write(stdin)
        process.stdin.close()
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return Run(time.perf_counter() - began, usage.ru_maxrss / 1024, printed)


def solve(spec):
    run = python("-m", "pushluck", "solve", "-", "--json", stdin=json.dumps(spec))
    return run._replace(printed=str(json.loads(run.printed)["value"]["approx"]))
