"""From what people type or save to values. It knows no game."""
