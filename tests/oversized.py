"""Input past each stated limit, and the most wasteful input within them."""

from tencount.core.formats.encounter.file import parse_encounter
from tencount.core.formats.encounter.rule_file import parse_rule_file
from tencount.core.formats.importing import import_text
from tencount.core.formats.typed.items import parse_item
from tencount.core.formats.typed.lists import read_items

_ORC = '[[foes]]\nmonster = "orc"\n'
_MEGABYTE = 999_000
_PIECES = ("(", "*a ", "_a", "[a", "a|", "a  ", "at ", "d ", "1", "<b>", "....a", "AC\t" * 9 + "\n")


def _filled(piece):
    return piece * (_MEGABYTE // len(piece))


def _encounter(text):
    return parse_encounter(text, "file")


def _rules(text):
    return parse_rule_file(text, "file")


def _laden(orcs, items):
    return (_ORC + "carried = [" + "".join(f'"{n + 1}\' rope",' for n in range(items)) + "]\n") * orcs


# Each is a reader, what makes its text, and words of the refusal.
PAST_A_LIMIT = {
    "65,000 items": (_encounter, lambda: _laden(130, 500), "values"),
    "a list of a megabyte": (_encounter, lambda: _ORC + "hp = [" + _filled("1,") + "]", "values"),
    "a megabyte of keys": (_encounter, lambda: "".join(f"k{n}=1\n" for n in range(100_000)), "values"),
    "20,000 lists deep": (_encounter, lambda: "a = " + "[" * 20_000, "nested"),
    "a key of a megabyte": (_encounter, lambda: _filled("a.") + "a = 1", "nested"),
    "a number of a megabyte": (_encounter, lambda: _ORC + "hp = " + _filled("9"), "too long"),
    "501 laden combatants": (_encounter, lambda: _laden(501, 36), "limit is 500"),
    "too many, after 28,000 items": (_encounter, lambda: _laden(56, 500) + _ORC + "count = 500", "limit is 500"),
    "long keys": (_encounter, lambda: "".join(f"k{n}{'.a' * 45}=1\n" for n in range(9000)), "values"),
    "501 stacks": (_encounter, lambda: _laden(1, 501), "limit is 500"),
    "a million dice": (_encounter, lambda: _ORC + 'count = "1000000d6"', "100"),
    "a stat line of a megabyte": (
        _encounter, lambda: f'[[foes]]\nname = "a"\nstats = "{_filled("AC 1 ")}"', "too long"
    ),
    "a rule table of a megabyte": (_rules, lambda: "[rules.tables]\nbands = [" + _filled("{},") + "]", "values"),
    "an item of a megabyte": (parse_item, lambda: _filled("6 torches "), "Unknown item"),
    "treasure of a megabyte": (read_items, lambda: _filled("1 gp, "), "too long"),
    "10 MB of prose": (import_text, lambda: _filled("and so on ") * 10, "too long"),
    "blocks on one line": (import_text, lambda: _filled("AC 1, HD 1, "), "limit"),
    "blocks on many lines": (import_text, lambda: "Imp: AC 6, HD 1, hp 4, ML 7\n" * 30_000, "limit"),
    "a megabyte of labels": (import_text, lambda: _filled("hp 1 ML 2 XP 3 "), "limit"),
    "a megabyte of lines": (import_text, lambda: _filled("a\n"), "limit"),
    "30,000 rooms": (import_text, lambda: "## 1. Cell: 2 orcs with 5 gp\n" * 30_000, "limit"),
    "a room of stat blocks": (import_text, lambda: "1. DEN: Dark.\n" + _filled("AC 1, HD 1, ")[:-20], "limit"),
    "20,000 characters": (import_text, lambda: "Odo, Elf 1, Str 9 Int 9 Wis 9\n" * 20_000, "limit"),
    "10 MB of rows": (import_text, lambda: "Name,AC,HD\n" + _filled("Imp,6,1\n") * 10, "limit"),
    "10 MB of cells": (import_text, lambda: "Name,AC,HD\n" + _filled(",") * 10, "limit"),
    "10 MB of actors": (import_text, lambda: '{"a":1}\n' + _filled("{}\n") * 10, "limit"),
    "a list of 10 MB of actors": (import_text, lambda: '[{"a":1}' + _filled(",{}") * 10 + "]", "limit"),
    "JSON nested a million deep": (import_text, lambda: '{"a":' * 999_000, "damaged"),
}  # fmt: skip

_ROOM = """{n}. CELLAR {n}: Damp straw covers the floor, and the north door hangs from one hinge. Three mire
wolves (AC 7, HD 2+2, hp 12, 10, {hp}, #AT 1 bite, D 1-6, MV 180' (60'), Save F1, ML 8) are chained to
the wall. Their keeper, a goblin (AC 6, HD 1-1, hp {hp}, #AT 1, D 1-6, MV 60' (20'), ML 7), sleeps by 2 orcs.
Under the straw is a sack with {n} sp, a garnet worth {n} gp and a potion of healing.

"""
# Each is a reader and what makes its text, which may be read or refused.
WASTEFUL = {
    "28,000 items": (_encounter, lambda: _laden(56, 500)),
    "2,000 stat blocks": (import_text, lambda: "Imp (AC 6, HD 1, hp 4, #AT 1 claw, D 1-3, ML 7)\n" * 2000),
    "a key of 200 rooms": (import_text, lambda: "".join(_ROOM.format(n=n, hp=n % 9 + 1) for n in range(1, 201))),
    "a room of a megabyte": (import_text, lambda: "1. DEN: " + _filled("2 orcs hold a gem (5 gp), ")[:-20]),
    "a character of a megabyte": (import_text, lambda: "Odo, Elf 1\n" + "Gear: rope, x, a sword\n" * 40_000),
    "a sheet of 5,000 rows": (import_text, lambda: "Name,AC,HD,Damage\n" + "Imp,6,1,1d6\n" * 5000),
    **{
        f"a megabyte of {piece!r}": (import_text, lambda piece=piece: "Imp: AC 6, HD 1, Special: " + _filled(piece))
        for piece in _PIECES
    },
}  # fmt: skip
