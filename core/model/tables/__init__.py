"""The tables behind the house rules."""
