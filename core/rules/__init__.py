"""The house rules as pure functions: load, armor systems, attacks and initiative."""
