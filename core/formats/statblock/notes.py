"""Keeps whatever a block says beyond the figures that were read from it."""

import re
from collections.abc import Collection, Iterable

from .figures import NOTHING
from .labels import Fields

# Of these, a value that is more than the pattern says more than its figure, and is kept as a note.
_WHOLLY_READ = {
    "ac": r"-?\d+ ?(?:[\[(]-?\d+[\])])?",
    "aac": r"\d+",
    "armor": r"-?\d+",
    "hit_dice": r"[\d/+ -]+(?:d8[\d+ -]*)?\**(?: ?HD)?(?: ?\((?:\d+ ?hp|hp \d+)\))?",
    "hp": r"[\d, ]+(?:each)?",
    "thac0": r"\d+ ?(?:\[[+-]?\d+\])?",
    "bonus": r"[+-]?\d+",
    "speed": r"(?:fly )?\d+ ?(?:'|ft)?(?: a turn| ?\(\d+'?\))?",
    "save": r"(?:[A-Z]?\d+[ ,/]*){5}(?:\([\w ]+\))?|[a-z -]+:? ?\d+|n[mh]|normal \w+",
    "morale": r"\d+",
    "xp": r"[\d,. ]+",
    "appearing": r"\d[\dd+-]*",
    "attacks": r"(?:[\w ,/\[\]+-]|\([\dd+x-]+"
    r"(?: or by weapon| \+ (?:poison|paralysis|petrification|disease))?\))*",
    "damage": r"(?:[\d/+ ,-]|d|or|by|weapon)*(?:(?:plus )?(?:poison|paralysis|petrification|disease))?",
    "class": r"[a-z]{1,2} ?\d+",
    "size": r"\w+",
}
_ALWAYS_READ = {
    "name",
    "variant",
    "alignment",
    "treasure",
    "tags",
    "powers",
    "slots",
    "carries",
    "harmed_only_by",
    "initiative",
    "count",
    "notes",
    "attack_rules",
    "trait_rules",
    "power_rules",
}
_DOUBTED_AS = {"ac": "printed_ac", "aac": "printed_ac", "armor": "printed_ac", "save": "saves"}


def notes_of(fields: Fields, values: dict[str, str], doubts: Collection[str], unread: Iterable[str]) -> str:
    """`values` are the fields in plain type, less the unlabelled pieces that were understood."""
    own = fields["notes"].value if "notes" in fields else ""
    kept = [
        f"{label}: {value}" if label else value
        for name, (label, value) in fields.items()
        if not _is_read(name, values[name], doubts) and not (name == "attacks" and "attack_rules" in fields)
    ]
    kept += (re.sub(r"^[\]).,;\s]+", "", text).strip().replace("\t", " ") for text in unread)
    return "\n".join(filter(None, [own, *(note for note in kept if note not in own)]))


def _is_read(name: str, value: str, doubts: Collection[str]) -> bool:
    if name in _ALWAYS_READ or NOTHING.fullmatch(value):
        return True
    if name not in _WHOLLY_READ or _DOUBTED_AS.get(name, name) in doubts:
        return False
    return bool(re.fullmatch(_WHOLLY_READ[name], value, re.I))
