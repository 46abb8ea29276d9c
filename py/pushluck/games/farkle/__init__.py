"""Farkle, by any house rules and with any dice."""
