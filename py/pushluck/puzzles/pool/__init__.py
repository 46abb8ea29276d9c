"""Keep some dice, and throw the rest."""
