"""From a solved puzzle to what people want to know of it: the strategy, the odds and the working."""
