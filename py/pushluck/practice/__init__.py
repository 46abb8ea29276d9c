"""Questions to answer, and what is said of an answer."""
