"""The stored campaign: its parts, undo history, backups and format version."""
