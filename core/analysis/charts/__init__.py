"""Each chart of Odds, as plain data."""
