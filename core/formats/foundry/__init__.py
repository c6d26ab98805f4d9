"""Exports of the OSE system of Foundry VTT."""
