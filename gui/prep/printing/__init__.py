"""Printing, and saving as PDF."""
