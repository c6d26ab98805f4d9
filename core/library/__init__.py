"""The B/X figures that ship with the program: classes, equipment, spells, monsters and treasure."""
