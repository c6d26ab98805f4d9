"""The campaign file, its formats and its backups. Nothing here knows what a part means."""
