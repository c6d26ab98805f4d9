"""Limits on input, well above real use. docs/files.md lists them for users."""

COMBATANTS = 500
DICE = 100
SIDES = 1000
NUMBER = 1_000_000
"""The largest count, weight, price, hit point total or modifier."""
NESTING = 8
"""Containers within containers."""
ITEMS = 500
"""Stacks that one combatant carries."""
LINE = 2000
"""Characters in one table command."""
FILE_BYTES = 1_000_000
"""An encounter, rule or script file."""
FIGHTS = 10_000_000
"""In one simulation."""
WORKERS = 60
"""Processes of one simulation. Windows allows a pool no more than 61."""
IMPORT_BYTES = 10_000_000
