"""Stat blocks as modules print them."""
