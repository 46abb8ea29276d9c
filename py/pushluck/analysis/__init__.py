"""From solutions to what people want to know: advice, thresholds, tables and explanations."""
