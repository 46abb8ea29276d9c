"""What the page needs in order to draw a game's form, and to say back what was typed into it."""

from ..games import FAMILIES, Family
from .fields import fields_of


def forms() -> dict[str, list[dict[str, object]]]:
    return {
        game: [
            {
                "name": name,
                "label": field.label,
                "help": field.help,
                "default": "" if field.default is None else field.kind.write(field.default),
                "choices": field.kind.choices,
            }
            for name, field in fields_of(family).items()
        ]
        for game, family in FAMILIES.items()
    }


def understood(game: Family) -> dict[str, str]:
    values = {name: (field, getattr(game, name)) for name, field in fields_of(game).items()}
    return {name: field.kind.say(value) for name, (field, value) in values.items() if value is not None}
