"""Pages that need no event, such as the dice, the odds and the chart editor."""
