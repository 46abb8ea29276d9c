"""Games that people write themselves, in Python."""
