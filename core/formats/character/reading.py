"""Makes a character of one sheet."""

import re

from msgspec.structs import replace

from ... import limits
from ...errors import Malformed
from ...library import find_class, level_for
from ...library.printed.spells import spells_listed
from ...model import Abilities, Creature, Inventory, Rules, total
from ...rules.profile import profile_of
from ...rules.stowing import stowed
from ..statblock.figures import armor_class
from ..statblock.reading import Reading, checked
from .figures import Calling, class_in, experience_in, hit_points_in, scores_in
from .gear import lists_in, lots_of

_ALIGNMENTS = {"l": "Lawful", "n": "Neutral", "c": "Chaotic"}
_ALL_READ = re.compile(
    r"\b(?:name|character|class|level|lvl|str\w*|int\w*|wis\w*|dex\w*|con\w*|cha\w*|hp|hit points|max|ac|armou?r|xp"
    r"|experience|alignment|al|lawful|neutral|chaotic|abilities|ability scores|stats)\b|[\W\d]",
    re.I,
)


def read_character(sheet: str) -> Reading:
    if len(sheet) > limits.SHEET_TEXT:
        raise Malformed(f"The character sheet is too long: the limit is {limits.SHEET_TEXT:,} characters.")
    calling = class_in(sheet)
    if not calling:
        raise Malformed('It has no class. Add one, like "Fighter 2".')
    doubts = {"character_class": calling.doubt} if calling.doubt else {}
    lists: dict[str, list[str]] = {"": [], "gear": [], "spells": [], "book": []}
    for kind, entry in lists_in(sheet):
        lists[kind].append(entry)
    figures = "\n".join(lists[""])
    left, most = hit_points_in(sheet) or (None, 0)
    if not most:
        doubts["max_hp"] = "No hit points could be read: it is given the average."
    spells, unknown = spells_listed(lists["spells"], calling.character_class)
    if unknown:
        doubts["spells"] = f"Not in the library, and kept in the notes: {', '.join(unknown)}."
    known = [f"Spells known: {', '.join(lists['book'] + unknown)}"] if lists["book"] or unknown else []
    creature = Creature(
        _name(sheet, calling, doubts),
        calling.character_class,
        calling.level or 1,
        max_hp=most,
        abilities=_abilities(sheet, doubts),
        inventory=_inventory(lists["gear"], doubts),
        spells=spells,
        experience=experience_in(sheet),
        alignment=_alignment(figures),
        notes="\n".join([line for line in lists[""][1:] if _ALL_READ.sub("", line)] + known),
    )
    if calling.level is None:
        creature = replace(creature, level=level_for(creature.character_class, creature.experience))
        doubts["level"] = f"No level could be read: it is given level {creature.level}."
    if not creature.experience:
        creature = replace(creature, experience=find_class(creature.character_class).at(creature.level).xp)
    return Reading(_with_ac(checked(creature), figures, doubts), doubts=doubts, current_hp=left)


def _name(sheet: str, calling: Calling, doubts: dict[str, str]) -> str:
    labelled = re.search(
        r"^(?:character(?: name)?|name|pc) ?[:\t=] ?([^\t\n;]+?)(?= \w+:|[\t\n;]|$)", sheet, re.I | re.M
    )
    first = sheet.partition("\n")[0]
    own = class_in(labelled[1] if labelled else first)
    name = own.name if own else labelled[1] if labelled else first
    name = re.sub(
        r"^# |^\d{1,2}[.)] |\t.*|(?:[\s,:(—–|/-]|\b(?:the|an?|is|lawful|neutral|chaotic)\b)+$", "", name[:100]
    )
    if not name:
        doubts["name"] = "No name was found."
    return name or calling.character_class.capitalize()


def _abilities(sheet: str, doubts: dict[str, str]) -> Abilities:
    scores = scores_in(sheet)
    if odd := [f"{name} {n}" for name, n in scores.items() if name != "percentile" and not 3 <= n <= 18]:
        raise Malformed(f"A score is from 3 to 18, and it has {odd[0]}.")
    if missing := [name for name in Abilities.__struct_fields__[:6] if name not in scores]:
        doubts["abilities"] = f"Not found, and taken as 10: {', '.join(missing)}."
    return Abilities(**scores)


def _alignment(text: str) -> str:
    found = re.search(r"\b(?:al|align\w*)[ :\t]+([lnc])|\b(l(?=awful)|n(?=eutral)|c(?=haotic))", text, re.I)
    return _ALIGNMENTS[(found[1] or found[2]).lower()] if found else ""


def _inventory(entries: list[str], doubts: dict[str, str]) -> Inventory:
    lists = [lots_of(entry) for entry in entries]
    lots = [lot for listed in lists for lot in listed.lots]
    items = [lot.item for lot in lots if lot.item and lot.is_fixed]
    left_out = [lot.text for lot in lots if not lot.is_fixed] + [
        each.text for some in lists for each in some.refused
    ]
    unknown = [lot.text for lot in lots if lot.is_unlisted and lot.is_fixed]
    told = {"Not in the catalogue, so check their weight": unknown, "Left out": left_out}
    if unknown or left_out:
        doubts["inventory"] = " ".join(f"{why}: {', '.join(names)}." for why, names in told.items() if names)
    return stowed(Inventory(), items)


def _with_ac(creature: Creature, sheet: str, doubts: dict[str, str]) -> Creature:
    """AC comes from what is worn. The sheet's holds only for one who lists no armor."""
    found = re.search(r"\b(?:AC|armou?r class)\b[ :=\t]*(-?\d{1,2}(?: ?[\[(]\d{1,2}[\])])?)", sheet, re.I)
    printed, _ = armor_class(found[1] if found else "", base=19, ascending=None)
    derived = total(profile_of(creature, Rules(armor="classic", load="none")).armor_class("melee"))
    if printed is None or printed == derived or (found and found[1] == str(20 - derived) and derived < 10):
        return creature
    if any(item.kind == "armor" for item in creature.inventory.worn):
        doubts["ac"] = f"The sheet says AC {printed}, and what is worn comes to AC {derived}, which is used."
        return creature
    doubts["printed_ac"] = f"No armor is listed, so the sheet's AC {printed} holds until some is worn."
    return replace(creature, printed_ac=printed)
