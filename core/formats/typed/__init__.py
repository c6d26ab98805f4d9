"""Creatures, items and figures as a DM types them into a field."""
