"""Compiles the kernel. The result is committed too, so that an install from git needs no Node."""

from .places import MODULES, PACKAGE
from .shell import run

FOLDER = PACKAGE / "solvers" / "kernel"
SOURCE, BINARY = FOLDER / "kernel.ts", FOLDER / "kernel.wasm"


def compile_to(binary: object = BINARY) -> None:
    flags = [
        "-O3",
        "--noAssert",
        "--enable",
        "simd",
        "--runtime",
        "stub",
        "--use",
        "abort=",
        "--initialMemory",
        "1",
    ]
    run("node", MODULES / "assemblyscript" / "bin" / "asc.js", SOURCE, "--outFile", str(binary), *flags)
