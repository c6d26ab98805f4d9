"""Exact odds, with no dice rolled."""
