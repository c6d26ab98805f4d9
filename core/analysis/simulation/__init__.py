"""Many fights on the table's own engine."""
