"""Exact odds and simulation, over the table's own rules and engine."""
