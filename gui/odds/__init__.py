"""The Odds workspace: exact charts and simulation."""
