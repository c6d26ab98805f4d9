"""The House rules page of Prep."""
