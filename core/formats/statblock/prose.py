"""What the words around a block's figures say of its nature: that it is undead, or that its sting is poisoned."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from ...library.names import stems
from ...library.printed.riders import bearing, family_of, rider_named
from ...model import Attack, Creature, Power, Trait

Harms = tuple[Literal["silver", "magic"], ...]

_TAGS = {
    "undead": "undead|skeletons?|skeletal|zombies?|gh(?:oul|ast|ost)s?|wights?|wraiths?|spect(?:re|er)s?|mumm(?:y|ies)"
    "|vampires?|lich(?:es)?|banshees?|revenants?|draugr",
    "lycanthrope": "lycanthropes?|lycanthropy|were[a-z]{3,}",
    "dragon": "dragons?(?! ?fl)",
    "elemental": "elementals?",
    "enchanted": "golems?|constructs?|enchanted",
    "animal": "animals?",
    "plant": "plants?",
    "person": "humanoids?|demi-?humans?|humans?",
}
_ONLY_NAMED_FOR = re.compile(
    r"\b(?:hunter|slayer|moth|rose|vine|crab|shrimp)s?\b|\bbat\b.*vampire|vampire bat", re.I
)
_IS_UNDEAD = re.compile(
    r"(?:^|[\n(;,] ?|\b(?:is|are|as(?: with)?(?: all)?|like all|these|this|being|usual|standard) (?:an? )?)undead\b"
    r"(?! (?:are|cannot|take|flee))|(?:^|\n|\. )(?:these|this) undead\b"
    r"|\b(?:turned|turns?) as\b|\b(?:can|may) be turned\b(?! to)",
    re.I,
)
_WEAPON_NEEDED = re.compile(
    r"\b(?:hit|harm|hurt|damag|wound|struck|strike|injur|affect)\w* only\b|\bonly\b.{0,60}\b(?:hit|harm|hurt|damag"
    r"|wound|struck|strike|injur|affect)|(?:needed|required|requires?|needs?)\b.{0,40}\b(?:hit|harm)"
    r"|weapons? to (?:be )?(?:hit|harm)|immun\w+ (?:to|from) (?:all )?(?:normal|mundane|non-? ?magic\w*"
    r"|ordinary)(?! fire| cold)"
    r"|(?:mundane|normal) (?:damage|weapons?) immunity|(?:unharmed|unaffected) by (?:normal|mundane"
    r"|non-? ?magic\w*) (?:weapon|attack)",
    re.I,
)
_IMMUNE = re.compile(
    r"immun\w+ (?:to|from) (.*)|(?:unaffected|unharmed|not affected) by (.*)|(.*) immunity", re.I
)
_RULE = re.compile(r"[^:.;,]{1,40}: ")
_SPECIAL = re.compile(r"^(?:special[ a-z]*|spc|s[padq]|abilities): (.*)", re.I | re.M)
_KINDS = ("fire", "cold", "lightning", "acid", "poison", "sleep", "charm", "hold", "fear")
_NOT_A_HIT = re.compile(
    r"immun|resist|unaffected|unharmed|not affected|cure|neutrali|breath|gaze|cloud|spore|\bgas|fear|terror|\bno\b",
    re.I,
)


def tags_named(words: str) -> tuple[str, ...]:
    """Those that a name, or a column such as Type, shows."""
    if _ONLY_NAMED_FOR.search(words[:200]):
        return ()
    return tuple(tag for tag, pattern in _TAGS.items() if re.search(rf"\b(?:{pattern})\b", words[:200], re.I))


def specials_in(notes: str) -> tuple[str, ...]:
    """The items of a Special field that nothing here makes a rule of, for the DM to play."""
    items = (item for field in _SPECIAL.findall(notes) for item in re.split(r"[,;] (?![^()]*\))", field))
    names = (re.sub(r" ?\(.*", "", item).strip(" .") for item in items if not _is_read(item))
    return tuple(dict.fromkeys(name[:1].upper() + name[1:] for name in names if 0 < len(name.split()) <= 4))[
        :10
    ]


def _is_read(item: str) -> bool:
    is_rider = rider_named(item) and not _NOT_A_HIT.search(item)
    is_kind = _IS_UNDEAD.search(item) or re.match(
        r"none|nil|see |[+-]\d|(?:or |and )?(?:" + "|".join(_KINDS) + ")$", item, re.I
    )
    return bool(is_rider or is_kind or _harmed_only_by(item) or any(_immunities(item)))


def with_prose(creature: Creature, prose: str, doubts: dict[str, str]) -> Creature:
    """`prose` is what is surely said of this creature: its Special field, and the rules listed under its figures."""
    lines = re.sub(r"\n(?=[a-z(+])(?![^\n]{0,20}:)", " ", prose[:4000]).split("\n")
    parts = (part for line in lines for part in ([line] if _RULE.match(line) else line.split(";")))
    clauses = [part.strip() for part in parts if part.strip()]
    if not clauses:
        return creature
    undead = ("undead",) if _IS_UNDEAD.search("\n".join(clauses)) else ()
    tags = tuple(dict.fromkeys(creature.tags + undead))
    immune = tuple(dict.fromkeys(kind for clause in clauses for kind in _immunities(clause)))
    attacks = creature.attacks
    for clause in clauses:
        attacks = _with_rider(attacks, clause, doubts)
    return replace(
        creature,
        tags=tags,
        attacks=attacks,
        harmed_only_by=creature.harmed_only_by or max(map(_harmed_only_by, clauses), key=len),
        traits=creature.traits + ((Trait("immunity", immune),) if immune and not undead else ()),
    )


def _harmed_only_by(clause: str) -> Harms:
    for sentence in re.split(r"\. ", clause):
        if not _WEAPON_NEEDED.search(sentence):
            continue
        if re.search(r"\bsilver", clause, re.I):
            return ("silver", "magic")
        if re.search(r"magic|enchanted|\+\d|mundane|normal weapon", sentence, re.I):
            return ("magic",)
    return ()


def _immunities(clause: str) -> Iterator[str]:
    found = _IMMUNE.search(re.split(r"\. ", clause[:300])[0])
    said = (
        re.split(r"\b(?:but|except|\w+ed by|half|double|regenerat|takes?)", found[found.lastindex or 0])[0]
        if found
        else ""
    )
    return (kind for kind in _KINDS if re.search(rf"\b{kind}\b(?! (?:gas|breath|iron))", said, re.I))


def _with_rider(attacks: tuple[Attack, ...], clause: str, doubts: dict[str, str]) -> tuple[Attack, ...]:
    label, colon, rule = clause.partition(": ") if _RULE.match(clause) else (clause, "", "")
    # A rule's label says what it is about. In a list, each item does, and a save's bonus may follow it.
    topics = [label] if colon else re.split(r", (?![+-]\d|save)(?![^()]*\))|\. ", clause)
    for topic in topics[:20]:
        said = f"{topic} {rule}" if colon else topic
        rider = None if _NOT_A_HIT.search(topic) or not rider_named(topic) else rider_named(said[:400])
        if rider and attacks:
            before, attacks = attacks, _placed(attacks, rider, said, doubts)
            is_new = sum(not each.rider for each in attacks) < sum(not each.rider for each in before)
            if is_new and len(topic.split()) > 8:
                doubts["attacks"] = f"Its {rider.name} is taken from a sentence of its description."
        if not colon and re.search(r"immun\w+ to", topic, re.I):
            break
    return attacks


def _placed(
    attacks: tuple[Attack, ...], rider: Power, said: str, doubts: dict[str, str]
) -> tuple[Attack, ...]:
    """On those that have its like already, or that the words name, or else on the likeliest."""
    family = family_of(rider)
    like = [
        a for a in attacks if a.rider and (family_of(a.rider) == family or _is_meant(a.rider, rider, said))
    ]
    free = [attack for attack in attacks if not attack.rider]
    named = [attack for attack in free if set(stems(attack.name)[-1:]) & set(stems(said[:400])) - {"attack"}]
    chosen = like or named or (free if len(attacks) == 1 else _likeliest(free, rider))
    if not chosen:
        doubts["attacks"] = f"No attack is given the {rider.name} that its rules speak of."
    elif not like and not named and len(attacks) > 1:
        where = " and ".join(dict.fromkeys(attack.name for attack in chosen))
        doubts["attacks"] = f"Its rules speak of {rider.name}, which is given to its {where}."
    # Rules that only repeat the word must not undo what the attack says beside it.
    is_bare = rider == rider_named(family)
    return tuple(
        bearing(attack, rider)
        if attack in chosen and not (is_bare and attack.rider and family_of(attack.rider) == family)
        else attack
        for attack in attacks
    )


def _is_meant(printed: Power, rider: Power, said: str) -> bool:
    """A "paralyzing poison" is the poison that the attack prints, and a bare save is against what the rules say."""
    is_venom = bool(re.search("poison|venom", said, re.I))
    if not printed.effects:
        return printed.save == rider.save or is_venom
    return printed.name == "poison" and is_venom


def _likeliest(attacks: list[Attack], rider: Power) -> list[Attack]:
    natural = [attack for attack in attacks if not attack.armed and not attack.missile]
    if "poison" in rider.name or "disease" in rider.name:
        return (
            [a for a in natural if "sting" in a.name]
            or [a for a in natural if "bite" in a.name]
            or natural[-1:]
        )
    return natural
