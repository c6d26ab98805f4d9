"""The one table of labels, for stat blocks and the headers of sheets. A new dialect is new words here."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple


class PrintedValue(NamedTuple):
    """A value with its label as printed."""

    label: str
    value: str


Fields = dict[str, PrintedValue]


class _Row(NamedTuple):
    spellings: str
    """Separated by commas. Dots, spaces and letter case do not matter."""
    start: str = ""
    """How a value begins. Without this, only a colon or a cell's edge makes the word a label."""


_NUMBER = r"[-+–−]? ?\d"
_NO_FIGURE = r"n/a|varies|special|none|nil"
_CLASS = r"(?:[fcmtdehn][umh]? ?:? ?\d|n[mh]\b|normal|fight|cleric|magic|thief|dwarf|elf|halfling)"
_ROWS = {
    "name": _Row("name, monster, creature, monster name, creature name, npc, item, item name"),
    "variant": _Row("variant"),
    "ac": _Row(
        "ac, armor class, armour class, dac, descending ac, descending armor class, ac/aac",
        rf"\[?{_NUMBER}|{_NO_FIGURE}",
    ),
    "aac": _Row("aac, ascending ac, ascending armor class, ascending armour class", _NUMBER),
    "armor": _Row("armor, armour, defense, defence, def", rf"{_NUMBER}|as |none|leather|chain|plate"),
    "hit_dice": _Row("hd, hit dice, hit die, hit dice/hit points, hd/hp", rf"[\d½¼<]|d\d|{_NO_FIGURE}"),
    "hp": _Row("hp, hps, hit points, hits, htk, max hp, average hp, avg hp", r"\d"),
    "attacks": _Row(
        "#at, #att, #atk, #attacks, # of attacks, at, att, atts, atk, atks, attk, attack, attacks, "
        "no of attacks, no attacks, number of attacks, attack routine, melee attacks, attacks per round, "
        "attack long, attacks/damage",
        r"[\w\[(+]",
    ),
    "damage": _Row(
        "d, dam, dmg, dg, damage, damage/attack, damage/attacks, damage per attack, dmg long, dmg/att",
        r"\(?\d|d\d|by |as |weap|spec|poison|paral|nil|none|see |[a-z]+(?: [a-z]+)? ?(?:or|/|,|\+| ) ?\(?\d*d\d|[li]d\d"
        r"|(?:hold|grab|stun|drain|energy|level|petri|rust|sleep|charm|entangle|confus|disease)",
    ),
    "thac0": _Row("thac0, thaco, to hit ac 0, thac0/ab", r"\d"),
    "bonus": _Row("ab, bab, bhb, attack bonus, atk bonus, to hit, to-hit, hit bonus, base attack", _NUMBER),
    "speed": _Row(
        "mv, mov, move, movement, movement rate, move rate, speed, spd, mv turn",
        r"\(?\d|fl[yi]|swim|nil|none|near",
    ),
    "save": _Row(
        "sv, save, saves, save as, saves as, saving throw, saving throws, st, sav", rf"\d|(?:as )?{_CLASS}"
    ),
    "morale": _Row(
        "ml, mor, mrl, moral, morale, morale score, morale rating", r"[+-]?\d|n/a|nil|[a-z]{4,9} \(\d"
    ),
    "alignment": _Row("al, align, alignment", r"[lnc][gne]?\b|law|neu|cha|any"),
    "xp": _Row(
        "xp, xpv, exp, xp value, experience, experience points, cl/xp, lv/xp, level/xp, level/xp value, "
        "hde/xp, challenge level/xp, challenge/xp",
        r"\d|[ab]/|[ivx]{1,4}/",
    ),
    "appearing": _Row(
        "na, #app, #enc, #appearing, no app, no appearing, number appearing, appearing, no enc, "
        "no encountered, nbr, number encountered",
        r"\d",
    ),
    "treasure": _Row(
        "tt, trs, treasure, treasure type, hoard class, hoard, hc, loot", r"(?-i:[A-Z]{1,5})\b|none|nil"
    ),
    "size": _Row("size, sz", r"[tsmlhg]\b|small|medium|large"),
    "class": _Row("class, class/level"),
    "level": _Row("level, lvl, lv", r"\d"),
    "count": _Row("count, quantity, qty, number"),
    "tags": _Row("tags"),
    "initiative": _Row("initiative, initiative bonus, init", r"[+-]\d"),
    "harmed_only_by": _Row("harmed only by"),
    "attack_rules": _Row("attack rules"),
    "trait_rules": _Row("trait rules"),
    "power_rules": _Row("power rules"),
    "spells": _Row("spells, spells memorized, spells prepared"),
    "carries": _Row("load carried"),
    "slots": _Row("spell slots"),
    "powers": _Row("powers"),
    "special": _Row(
        "special, spc, sp, sa, sd, sq, special attacks, special defenses, special defences, "
        "special abilities, abilities, traits",
        r"\w",
    ),
    "notes": _Row("notes, note, description, description/notes, desc, comments, remarks"),
    # Known only so that they end the value before them; they are kept as notes.
    "other": _Row(
        "frequency, freq, senses, lair chance, % in lair, in lair, lair, lair probability, intelligence, "
        "int, magic resistance, mr, psionic ability, challenge level, cl, str, dex, con, wis, cha, "
        "source",
        r"\d",
    ),
    "kind": _Row("category, type, kind, item type, monster type"),
    "cost": _Row("cost, price, value, gp"),
    "weight": _Row("weight, wt, enc, encumbrance, cn, coins, lb, lbs"),
    "capacity": _Row("capacity"),
    "bundle": _Row("bundle, bundle size"),
    "bundle_cost": _Row("bundle cost"),
    "qualities": _Row("qualities, properties"),
}


def _key(label: str) -> str:
    return re.sub(r"[\s._:*]", "", label.lower())


_FIELDS = {_key(spelling): field for field, row in _ROWS.items() for spelling in row.spellings.split(",")}


@lru_cache(maxsize=4096)
def field_of(label: str) -> str:
    """The field that a whole cell names, or nothing. A unit, as in "Cost (gp)", is passed over."""
    if len(label) > 60:
        return ""
    field = _FIELDS.get(_key(re.sub(r"[(\[（][^\d()\[\]]*[)\]）]", "", label)), "")
    return "aac" if field == "ac" and re.search(r"\basc", label, re.I) else field


class Label(NamedTuple):
    field: str
    text: str
    start: int
    end: int
    """Where its value begins."""
    marked: bool
    """A colon or a cell's edge follows it."""


@cache
def _finder() -> re.Pattern[str]:
    spellings = {spelling.strip() for row in _ROWS.values() for spelling in row.spellings.split(",")}
    # Grouped by first letter, so that a word is tried against a dozen labels and not two hundred.
    groups = groupby(sorted(spellings, key=lambda s: (s[0], -len(s), s)), key=lambda s: s[0])
    words = "|".join(f"(?={re.escape(first)})(?:{'|'.join(map(_loosely, group))})" for first, group in groups)
    return re.compile(
        rf"(?<![\w#'’/])(?=[a-z#%])({words})(?![^\W\d½¼])\.?(?:( ?[:=\t][ \t]{{0,3}})| ?[-–—] | ?)", re.I
    )


def _loosely(spelling: str) -> str:
    return (
        (r"\.?".join(spelling) if len(spelling) == 2 else re.escape(spelling))
        .replace(r"\ ", r"\.?[ _\n]?")
        .replace("/", " ?/ ?")
        .replace(r"\#", "# ?")
        .replace("xp", r"x\.?p")
    )


def labels_in(text: str) -> Iterator[Label]:
    """Every word of the table that stands before a colon, or before something like its value."""
    for found in _finder().finditer(text):
        if not (field := field_of(found[1])):
            continue  # A letter such as İ, which matches only when case is ignored.
        start = _ROWS[field].start
        capitals = (
            len(found[1]) > 3 and found[1].isupper() and text[found.start() - 1 : found.start()] in ("", "\n")
        )
        if capitals and re.match(r".{0,2}[a-z\d]", text[found.end() : found.end() + 3]):
            yield Label(field, found[1], found.start(), found.end(), True)
        elif (
            (found[1] in ("Dam", "Dmg") and text[found.start() - 2 : found.start()] in (", ", "; "))
            or found[2]
            or (start and re.match(rf"\n{{0,2}}(?:{start})", text[found.end() : found.end() + 20], re.I))
        ):
            yield Label(field, found[1], found.start(), found.end(), bool(found[2]))
