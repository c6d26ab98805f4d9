"""Importing, with a preview."""
