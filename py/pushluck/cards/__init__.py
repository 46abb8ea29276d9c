"""Pocket cards: the best rule of a few short lines, for any game that says what can be seen at a glance."""
