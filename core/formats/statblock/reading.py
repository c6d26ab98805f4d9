"""Makes a creature of labelled values, from a stat block or a row of a sheet."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ... import limits
from ...dice import parse_dice
from ...errors import Malformed
from ...library import thac0_of
from ...library.printed.spells import spells_listed
from ...model import Creature, Entry, Item, parse_hit_dice
from . import figures
from .ascending import sign_of_ascending
from .attacks.blows import split_outside_parentheses
from .attacks.reading import read_attacks
from .dates import refuse_mangled
from .labels import Fields, PrintedValue
from .notes import notes_of
from .own_cells import as_in_format_1, read_powers, read_traits, with_rules

_ONE_FIGURE = ("ac", "aac", "hit_dice", "hp", "thac0", "speed", "morale")
_BARE = re.compile(r"(?<=[\d*\])]) (?=\d*d\d+(?:[+-]\d+)?(?:[ /]|$)|(?:[FCMTDEH]|MU)\d\d?(?: |$)|N[MH]\b)")
_UNLABELLED = {
    "hit_dice": r"([\d/+*-]{1,8}) ?(?:HD|hit di[c]?e)",
    "hp": r"(\d+) ?hp(?: each)?",
    "class": r"((?-i:[A-Z]{1,2}) ?\d\d?|N[MH]"
    r"|(?:\w+[ -]){0,2}(?:fighter|cleric|magic-user|thief|dwarf|elf|halfling) ?\d*)",
    "attacks": r"(\[?(?:\d+ ?x? ?)?[a-z][a-z +-]*(?:\(\d*d?\d| \d*d\d).*)",
    "damage": r"(\d*d\d+(?:[+-]\d+)?(?:/\d*d\d+(?:[+-]\d+)?)*(?: ?\+ ?[a-z]+)?)(?: damage| dmg)?",
    "alignment": r"([LNC]|any|lawful|neutral|chaotic)",
}
_SIZES = {"t": "small", "s": "small", "m": "medium", "l": "large", "h": "giant", "g": "giant"}
_ALIGNMENTS = {"L": "Lawful", "N": "Neutral", "C": "Chaotic"}


class Reading(Struct, frozen=True):
    """A creature as read, with what its block says beside the figures."""

    creature: Creature
    count: int = 1
    hp: tuple[int, ...] = ()
    """One figure each, for "hp 9, 8, 11"."""
    doubts: dict[str, str] = {}
    """The reason, by the name of the creature's field."""
    current_hp: int | None = None
    """Of a character."""
    hit_dice_printed: bool = True
    """If not, the creature's are an estimate."""
    count_dice: str = ""
    """For "1-4 Skeletons"."""
    printed: frozenset[str] = frozenset()
    """The creature's fields that the text gave. The rest are stand-ins."""
    unplayed: tuple[str, ...] = ()
    """Words among its attacks, such as "hug", that stand for a rule which they do not have."""
    namesake: Creature | None = None
    """The library's monster, whose powers it was given."""

    @property
    def kind(self) -> Creature:
        """The library holds kinds of monster. "hp 2, 7, 5" is three of one, so it must not give them all 2."""
        if len(set(self.hp)) < 2 or self.creature.character_class:
            return self.creature
        printed = f"Printed hit points: {', '.join(map(str, self.hp))}."
        return replace(self.creature, max_hp=0, notes=f"{self.creature.notes}\n{printed}".strip())

    @property
    def line(self) -> Entry:
        """As a line of an encounter, in the number and with the hit points printed."""
        kind = self.kind
        return Entry(kind, self.count_dice or self.count, () if kind.max_hp else self.hp[: self.count])


def checked[V: (Creature, Item)](value: V) -> V:
    """Refuse what a campaign could not store."""
    try:
        msgspec.convert(msgspec.to_builtins(value), type(value))
    except msgspec.ValidationError as error:
        place = str(error).rpartition(".")[2].strip("`").replace("printed_ac", "AC").replace("max_hp", "hp")
        raise Malformed(f"The figure for {place.replace('_', ' ')} is out of range.") from error
    return value


def unlabelled_field(piece: str) -> tuple[str, str] | None:
    """The field and value of a piece that needs no label, as "F3", "14 hp" or "bite (1d6)"."""
    for name, pattern in _UNLABELLED.items():
        found = re.fullmatch(pattern, figures.plain(piece), re.I)
        if found and (name != "class" or figures.save_as(piece)):
            return name, found[1]
    return None


def read_fields(
    name: str,
    fields: Fields,
    unread: Iterable[str] = (),
    count: int = 1,
    shares: dict[str, float] | None = None,
    *,
    is_format_1: bool = False,
) -> Reading:
    """`shares` are the `ascending_shares` of the page or sheet that the fields are from, if they are from one."""
    refuse_mangled(fields)
    return _Reader(fields, unread, shares, is_format_1).reading(name, count)


class _Reader:
    def __init__(
        self, fields: Fields, unread: Iterable[str], shares: dict[str, float] | None, is_format_1: bool
    ) -> None:
        self.shares, self.is_format_1 = shares, is_format_1
        self.fields = dict(fields)
        self.values = {name: figures.plain(printed.value) for name, printed in fields.items()}
        self.unread = list(unread)
        self.made: dict[str, Any] = {}
        self.doubts: dict[str, str] = {}
        self.longest_stride = 0
        self.stand_ins: set[str] = set()
        self.unplayed: tuple[str, ...] = ()
        for name in _ONE_FIGURE:
            self._take_unlabelled(name)

    def _take_unlabelled(self, name: str) -> None:
        # Terse lines part their figures with spaces alone, as in "AC 6 2d8 F5".
        value = self[name] if name == "hp" else _BARE.sub(", ", self[name])
        kept = split_outside_parentheses(value, r";|,(?! ?\d+\b(?! ?[a-z/]))|, ?(?=\d+ ?x)")
        for piece in kept[1:]:
            other, value = unlabelled_field(piece) or ("", "")
            if other == "attacks" and other in self.fields and not self.fields[other].label:
                value = f"{self[other]}, {value}"
            elif not other or other in self.values:
                continue
            kept.remove(piece)
            self.values[name] = ", ".join(kept)
            self.values[other], self.fields[other] = value, PrintedValue("", value)

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    def _set(self, name: str, figure: object, doubt: str = "") -> None:
        if figure is not None and figure != "":
            self.made[name] = figure
        if doubt:
            self.doubts[name] = doubt

    def reading(self, name: str, count: int) -> Reading:
        self._armor()
        hp, printed = self._vitals()
        self._fighting()
        self._movement()
        self._saves()
        self._habits()
        self._spells()
        self._own_columns()
        count = figures.whole_number(self["count"]) or (len(hp) if count == 1 and hp else count)
        if not 0 < count <= limits.COMBATANTS:
            raise Malformed(f"{count} is too many of one creature: the limit is {limits.COMBATANTS}.")
        if len(hp) not in (0, 1, count):
            self.doubts["max_hp"] = f"{len(hp)} hit point totals are printed for {count} creatures."
        creature = checked(
            Creature(name, notes=notes_of(self.fields, self.values, self.doubts, self.unread), **self.made)
        )
        given = frozenset(self.made.keys() - self.stand_ins - (set[str]() if printed else {"hit_dice"}))
        return Reading(creature, count, hp, self.doubts, None, printed, printed=given, unplayed=self.unplayed)

    def _armor(self) -> None:
        name = next((name for name in ("ac", "aac", "armor") if self[name]), "ac")
        said = f"{self.fields.get(name, '')} {self[name]}".lower()
        ascending = True if name == "aac" or "asc" in said else False if re.search("desc|dac", said) else None
        # Basic Fantasy counts from 20. It is the ascending game that saves by class and lists damage apart.
        by_class = figures.save_as(self["save"]) and not figures.five_saves(self["save"])
        basic = not self["thac0"] and bool(self["damage"] or by_class)
        base, sign = 20 if basic else 19, ""
        if ascending is None and self.shares is not None:
            likely, sign = sign_of_ascending(self.fields, self.shares)
            ascending = likely or None
        ac, doubt = figures.armor_class(self[name], base=base, ascending=ascending)
        if sign and ac is not None and not ascending:
            doubt = f"AC {ac} is taken as descending. It may be ascending, as {sign}: that would be AC {base - ac}."
        self._set(
            "printed_ac", ac, doubt if ac is not None else "No AC could be read: it fights as unarmored."
        )
        if "as ascending" in doubt:
            self.longest_stride = 240 if basic else 60
        if marked := re.search(r"\([sm]\)|[†‡]", self[name]):
            self._set("harmed_only_by", ("silver", "magic") if marked[0] in ("(s)", "†") else ("magic",))

    def _vitals(self) -> tuple[tuple[int, ...], bool]:
        text = self["hit_dice"]
        points = figures.points_as_dice(text)
        beside = re.search(r"\((?:hp:? ?([\d, ]+)|([\d, ]+) ?(?:hp|hit points))", text, re.I)
        hp = figures.hit_points(self["hp"] or (beside[1] or beside[2] if beside else points))
        if any(not 0 < each <= limits.NUMBER for each in hp):
            raise Malformed(f"Hit points must be from 1 to {limits.NUMBER:,}.")
        self._set("max_hp", hp[0] if hp else None)
        self._set("stars", text.partition("(")[0].count("*") or None)
        dice, doubt = figures.hit_dice(text)
        printed = bool(dice) and not (points.isdecimal())
        if not dice:
            dice, doubt, printed = self._dice_from_elsewhere(hp)
        parse_hit_dice(dice)
        self._set("hit_dice", dice, doubt)
        return hp, printed

    def _dice_from_elsewhere(self, hp: tuple[int, ...]) -> tuple[str, str, bool]:
        if classed := figures.class_and_level(f"{self['class']} {self['level']}".strip()):
            character_class, level = classed
            self._set("thac0", thac0_of(Creature("", character_class, level)))
            self._set("tags", ("person",))
            return str(level or "1/2"), "", True
        dice, _ = figures.hit_dice(self["level"] or (self["hp"] if "d" in self["hp"][:4] else ""))
        if dice:
            return dice, "No Hit Dice are printed: they are taken from its level or hit points.", True
        if hp:
            return (
                figures.dice_for_hp(hp[0]),
                "No Hit Dice could be read: they are estimated from hit points.",
                False,
            )
        return "1", "No Hit Dice or hit points could be read: it is given 1 Hit Die.", False

    def _fighting(self) -> None:
        bonus = figures.whole_number(self["bonus"])
        self._set("thac0", None if bonus is None else 19 - bonus)
        self._set("thac0", figures.whole_number(self["thac0"]))
        if not self["attacks"] and not self["damage"]:
            self._set("attacks", read_attacks("1", "1d6")[0], "No attack is printed: it is given one of 1d6.")
            self.stand_ins.add("attacks")
        else:
            attacks, doubt, no_damage, self.unplayed = read_attacks(self["attacks"], self["damage"])
            self._set("attacks", attacks, doubt)
            self._set("damage", None, no_damage)
            if not self["damage"] and self["attacks"].isdecimal():
                self.stand_ins.add("attacks")

    def _movement(self) -> None:
        label = self.fields["speed"].label if "speed" in self.fields else ""
        a_round = re.search(r"\b(?:round|rd|rnd|encounter|combat)\b", f"{label} {self['speed']}", re.I)
        if a_round and "(" not in self["speed"]:
            self.longest_stride = limits.NUMBER
        elif self.shares is not None and figures.looks_like_a_round(self["speed"], self.unread):
            self.longest_stride = max(self.longest_stride, 120)
        self._set("speed", *figures.speed(self["speed"], self.longest_stride))
        if self.shares is not None and re.match(r"[36]0'(?! ?[(/]\d)", self["speed"]) and not self["thac0"]:
            feet = self["speed"][:3]
            self.doubts.setdefault(
                "speed", f"{feet} is taken as a turn's movement. If it is a round's, triple it."
            )
        if self["speed"] and "speed" not in self.made:
            self.doubts["speed"] = "The movement could not be read."
        if re.match(r"fly|[^,/;a-z]*(?:ft\.? ?)?fly(?:ing)?\)?$", self["speed"], re.I):
            self._set("flying", True)

    def _saves(self) -> None:
        saves, save_as = figures.five_saves(self["save"]), figures.save_as(self["save"])
        self._set("saves", saves)
        if not saves:
            self._set("save_as", save_as or figures.save_as(f"{self['class']} {self['level']}".strip()))
        if self["save"] and not saves and not save_as:
            self.doubts["saves"] = "The save is not a B/X one: it saves as a fighter of its Hit Dice."

    def _habits(self) -> None:
        morale, doubt = figures.morale(self["morale"])
        if morale is None and not (self["morale"] and figures.NOTHING.fullmatch(self["morale"])):
            doubt = "No morale could be read: it never checks."
        self._set("morale", morale, doubt)
        xp = (
            self["xp"].partition("/")[2]
            if "/" in self.fields.get("xp", PrintedValue("", "")).label
            else self["xp"]
        )
        self._set("xp", figures.whole_number(xp))
        self._set("alignment", _ALIGNMENTS.get(self["alignment"], self["alignment"]))
        self._set("treasure", None if figures.NOTHING.fullmatch(self["treasure"]) else self["treasure"])
        self._set("size", _SIZES.get(self["size"][:1].lower()))
        if dice := re.match(r"\d*d\d+(?:[+-]\d+)?(?:x\d+)?|\d+(?:-\d+)?", self["appearing"].replace(" ", "")):
            self._set("appearing", str(parse_dice(dice[0])))

    def _spells(self) -> None:
        classed = figures.class_and_level(self["class"] or self["save"])
        entries = (
            [] if figures.NOTHING.fullmatch(self["spells"]) else re.split(r"[,;] | and ", self["spells"])
        )
        spells, unknown = spells_listed(entries, classed[0] if classed else "")
        doubt = f"Not in the library, and left to you: {', '.join(unknown)}." if unknown else ""
        self._set("spells", spells or None, doubt)

    def _own_columns(self) -> None:
        """What only this program's own sheets have."""
        self._set("initiative_bonus", figures.whole_number(self["initiative"]))
        if harmed := tuple(word for word in ("silver", "magic") if word in self["harmed_only_by"].lower()):
            self._set("harmed_only_by", harmed)
        if self.is_format_1:
            self._set("attacks", tuple(map(as_in_format_1, self.made["attacks"])))
        if self["attack_rules"]:
            self._set("attacks", with_rules(self.made["attacks"], self.fields["attack_rules"].value))
        if self["trait_rules"]:
            self._set("traits", read_traits(self.fields["trait_rules"].value))
        self._set("slots", figures.hit_points(self["slots"]) or None)
        self._set("carries", figures.whole_number(self["carries"]))
        if self["power_rules"]:
            self._set("powers", read_powers(self.fields["power_rules"].value))
        for name, column in ("tags", "tags"), ("specials", "powers"):
            if self[column]:
                self._set(name, tuple(word.strip() for word in self.fields[column].value.split(";")))
