"""How long work says that it is still going."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(doing: str) -> None:
    if listener := _listener.get():
        listener(doing)


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def stage(doing: str) -> Iterator[None]:
    """Whatever reports inside says this instead."""
    report(doing)
    outer = _listener.get()
    with reporting_to(lambda _: outer(doing) if outer else None):
        yield
