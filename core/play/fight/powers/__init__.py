"""From a power to its effects: whom it takes, what its dice come to, and who saves."""
