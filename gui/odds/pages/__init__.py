"""A page for each kind of question."""
