"""Each way in for outside text. Any text must be understood, and then written and read back, or refused."""

import json
from contextlib import suppress
from math import inf
from urllib.parse import unquote
from zlib import crc32

from pushluck import Refusal, check
from pushluck.core import words
from pushluck.core.ranges import Range
from pushluck.games import table_for
from pushluck.practice.record import read_record
from pushluck.puzzles.typeset import typeset
from pushluck.reading.document import read_json
from pushluck.reading.fields import fields_of, write_game
from pushluck.reading.formulas import read_formula
from pushluck.reading.notation import read_deck, read_die_or_uniform, write_deck, write_die
from pushluck.reading.numbers import read_number
from pushluck.spec.games import FAMILIES, family, is_puzzle, read_game, read_puzzle_position
from pushluck.spec.links import read_link, write_link
from pushluck.table import asking

REQUIRED = {"pool": {"count": 2, "rolls": 2}, "rounds": {"rounds": 3}}
FIELDS = [(game, field) for game in FAMILIES for field in fields_of(family(game))]
POSITIONED = [
    {"game": "total", "deck": "1-3:2", "repeat": "any", "rolls": 3},
    {"game": "reroll", "deck": "1-3:2"},
    {"game": "pool", "count": 3, "lock": True},
    {"game": "rounds", "rounds": 3},
    {"game": "zombie", "objective": "win"},
    {"game": "pig"},
]


def same_again(value, write, read):
    try:
        again = read(write(value))
    except Refusal as refusal:
        raise AssertionError(f"what was written is refused: {refusal}") from None
    assert again == value


def number(text):
    same_again(read_number(text), words.number, read_number)


def die(text):
    same_again(read_die_or_uniform(text), write_die, read_die_or_uniform)


def formula(text):
    def read(typed):
        return read_formula(typed, ["total", "roll", "count"], "formula")

    same_again(found := read(text), str, read)
    assert typeset(found.tree)
    found.over(total=Range(0, inf), roll=Range(-1, 6), count=(1, 2))
    found(total=7, roll=-2, count=(1, 2))


def deck(text):
    same_again(read_deck(text), write_deck, read_deck)


def spec(text):
    same_again(read_game(read_json(text)), lambda game: json.loads(json.dumps(write_game(game))), read_game)


def typed_into(game, name, value):
    same_again(read_game({"game": game, **REQUIRED.get(game, {}), name: value}), write_game, read_game)


def field(text):
    """The first character picks the field."""
    typed_into(*FIELDS[ord(text[:1] or " ") % len(FIELDS)], text[1:])


def position(text):
    game, typed = read_game(POSITIONED[ord(text[:1] or " ") % len(POSITIONED)]), read_json(text[1:])
    read_puzzle_position(game, typed) if is_puzzle(game) else asking.read(table_for(game), typed)


def link(text):
    """With a check that holds, or next to nothing would get past it."""
    with suppress(Refusal):
        read_link(text)
    checksum = f"{crc32(unquote(f'v1/{text}').encode(errors='replace')):08x}"[:6]
    shortest = read_link(write_link(read_link(f"#v1/{text}&check={checksum}")))
    same_again(shortest, write_link, read_link)


def answer(text):
    check({"game": "reroll", "die": 2, "rolls": 1}, text)


def record(text):
    same_again(read_record(text), lambda read: read.write(), read_record)


READERS = {
    read.__name__: read for read in (number, die, formula, deck, spec, field, position, link, answer, record)
}


def feed(name, text):
    """Returns the refusal, if there is one."""
    try:
        READERS[name](text)
    except Refusal as refusal:
        return refusal
    return None
