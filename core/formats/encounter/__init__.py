"""Encounter files and rule files."""
