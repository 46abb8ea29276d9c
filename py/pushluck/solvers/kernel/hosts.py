"""An instance of the compiled kernel: in the browser's own engine, or else in wasmtime."""

import pkgutil
import sys
from functools import cache, partial
from importlib import import_module
from typing import Any
from weakref import finalize

PAGE = 2**16
FILE = "kernel.wasm"

_runtime: Any = import_module("js" if sys.platform == "emscripten" else "wasmtime")


def _binary() -> bytes:
    return pkgutil.get_data("pushluck.solvers.kernel", FILE) or b""


def _has_little_address_space() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


class InBrowser:
    def __init__(self) -> None:
        self._exports = _runtime.WebAssembly.Instance.new(self._module()).exports
        self._function = cache(partial(getattr, self._exports))  # each step into JavaScript is slow

    @staticmethod
    @cache
    def _module() -> Any:
        content = _runtime.Uint8Array.new(len(binary := _binary()))
        content.assign(binary)
        return _runtime.WebAssembly.Module.new(content)

    def call(self, name: str, *arguments: float) -> Any:
        return self._function(name)(*arguments)

    def grow(self, pages: int) -> int:
        before: int = self._exports.memory.grow(pages)
        self._bytes = _runtime.Uint8Array.new(self._exports.memory.buffer).subarray
        return before

    def write(self, address: int, content: bytes) -> None:
        self._bytes(address, address + len(content)).assign(content)

    def read(self, address: int, length: int) -> bytes:
        content: bytes = self._bytes(address, address + length).to_bytes()
        return content


class InWasmtime:
    def __init__(self) -> None:
        engine, module = self._module()
        self._store = _runtime.Store(engine)
        finalize(self, self._store.close)  # or at exit, when its own destructor would come too late
        self._exports = dict(_runtime.Instance(self._store, module, []).exports(self._store))

    @staticmethod
    @cache
    def _module() -> Any:
        config = _runtime.Config()
        if _has_little_address_space():  # reserving 4 GB spares a check at each read, a third of the time
            config.memory_reservation = config.memory_reservation_for_growth = 2**24
            config.memory_guard_size, config.parallel_compilation = PAGE, False
        return (engine := _runtime.Engine(config)), _runtime.Module(engine, _binary())

    def call(self, name: str, *arguments: float) -> Any:
        return self._exports[name](self._store, *arguments)

    def grow(self, pages: int) -> int:
        before: int = self._exports["memory"].grow(self._store, pages)
        return before

    def write(self, address: int, content: bytes) -> None:
        self._exports["memory"].write(self._store, bytearray(content), address)

    def read(self, address: int, length: int) -> bytes:
        return bytes(self._exports["memory"].read(self._store, address, address + length))


Instance = InBrowser if sys.platform == "emscripten" else InWasmtime
