"""Data, with no logic."""
