"""Character sheets, as players type them."""
