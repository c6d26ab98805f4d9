"""Forms for creatures, items and spells, each described as a table of fields."""
