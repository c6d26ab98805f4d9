"""What the library makes of the names and words that a module prints."""
