"""Limits on input, well above real use. docs/encounter-files.md and docs/importing.md state them for users."""

COMBATANTS = 500
SUMMONED = 100
"""Those who come into one fight by summoning and division, together."""
DICE = 100
SIDES = 1000
DICE_TEXT = 100
"""Characters in one roll's notation. This and the four below keep exact odds quick to count."""
DROPPING_DICE = 10
DROPPING_SIDES = 20
MIXED_FACES = 1000
"""On all the dice of a roll that adds unlike dice, or divides."""
MIXED_SPREAD = 10_000
"""From the lowest to the highest total of unlike dice."""
NUMBER = 1_000_000
"""The largest count, weight, price, hit point total or modifier."""
NESTING = 8
"""Containers within containers."""
ITEMS = 500
"""Stacks that one combatant carries."""
LINE = 2000
"""Characters in one table command."""
FILE_BYTES = 1_000_000
"""An encounter, rule or script file, or a text of stat blocks."""
FILE_VALUES = 30_000
"""In an encounter or rule file, as counted by its lines, commas, dots and opening brackets."""
FIGHTS = 10_000_000
"""In one simulation."""
DAYS = 365
"""Passed by one command."""
WANDERERS = 100
"""Lines of a wandering table."""
WORKERS = 60
"""Processes of one simulation. Windows allows a pool no more than 61."""
IMPORT_BYTES = 10_000_000
UNPACKED_BYTES = 50_000_000
"""Of a workbook."""
PAGE_LINES = 50_000
"""In a text of stat blocks."""
LABELS = 50_000
"""Such as AC and HD, in a text of stat blocks. A block has about ten."""
ROOMS = 1000
"""In one room key."""
SHEET_TEXT = 20_000
"""Characters of text in one room, or in one character sheet."""
ROWS = 20_000
"""Of a sheet, or records of a Foundry file."""
CELLS = 1_000_000
"""Of a sheet, or lists and objects of a Foundry file."""
