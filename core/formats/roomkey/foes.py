"""The monsters that a room's text names and prints no figures for: "Four skeletons (hp 3 each) rise"."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec.structs import replace

from ... import limits
from ...dice import parse_dice
from ...errors import Malformed
from ...library.bestiary import monster_named
from ...library.names import key, stems, words
from ...library.printed.kin import kin_of
from ...model import Creature, Entry
from ..statblock.figures import hit_points
from ..statblock.sentences import Mention, count_of, mentions
from .wording import DWELLS

_NOT_ALIVE = re.compile(
    r"\b(?:dead|slain|stuffed|carved|painted|stone|wooden|bronze|marble|toy|butchered|roast(?:ed|ing)?)\b",
    re.I,
)
_ONLY_SPOKEN_OF = re.compile(
    r"\b(?:(?:statue|carving|painting|picture|fresco|mural|tapestry|tapestrie|mosaic|relief|idol|corpse|bod(?:y|ie)"
    r"|bone|remain|skull|head|hide|pelt|track|shape|form|image|figur(?:in)?e|size|skeleton)s? of|depict\w*"
    r"|(?:carved|painted|decorated|engraved|embroidered) with|show(?:s|ing)"
    r"|like|as|resembl\w+|belong\w* to|once|fears?|hates?|killed by|left by|slain by)\b[^.;]{0,24}$",
    re.I,
)
_ELSEWHERE = re.compile(
    r"(?: \w+){0,2}? (?:from|in|of|at) (?:(?:room|area) #?[A-Z]?\d|(?-i:[A-Z])\d|#\d)", re.I
)
FIGURES = " … "
"""What stands in the text where a stat block was."""
_FIGURES_FOLLOW = re.compile(r"(?:,? (?:named|called|of|[A-Z][\w'’-]{1,30})){0,5}[ :,(\[—–-]{0,4}…")
_HP = re.compile(
    r"[^.()]{0,30}\((?:[^()]{0,30}?\bhps?:? ?([\d, and]+)|([\d, and]+) ?hp)|[:,] hp:? ?([\d, and]+)", re.I
)
# Each is also an everyday word, or a thing that lies about in dungeons.
_EVERYDAY = {"Medium", "Noble", "Shadow", "Skeleton", "Mummy"}
_PRESENT = re.compile(rf"[^.;]{{0,40}}\b(?:here\b|{DWELLS})", re.I)
_OWN_NAME = re.compile(r"\b(?!Here|Inside|Within|Then|When|While|If|And|But)([A-Z][a-z]+) the $")
_UNSURE = "it may be no foe"


def named_foes(
    text: str, known: Mapping[str, Creature], listed: list[Entry], doubts: list[str]
) -> list[Entry]:
    """`known` has the monsters of the key and the campaign, by `key`. `listed` are the room's already."""
    found: list[Entry] = []
    for mention, creature in _monsters_in(text, known):
        said = text[mention.start : mention.end]
        met = [entry.count for entry in listed + found if key(entry.creature.name) == key(creature.name)]
        if _FIGURES_FOLLOW.match(text, mention.end):
            continue
        if met and not _hp(text, mention) and not re.search(r"\b(?:more|other)\b", said):
            count = count_of(mention.number)
            if count and all(isinstance(each, int) for each in met) and count > sum(map(int, met)):
                doubts.append(f'"{said}" are taken to be those already counted.')
            continue
        if reason := _why_absent(text, mention, creature):
            if mention.number or reason == _UNSURE:
                doubts.append(f'"{said}" is left out: {reason}.')
            continue
        if named := _OWN_NAME.search(text[max(mention.start - 30, 0) : mention.start + 4]):
            creature = replace(creature, name=named[1])
        found.append(_entry(creature, mention, _hp(text, mention)))
        if not mention.number and not _hp(text, mention) and _is_plural(said, creature):
            doubts.append(f'No number is printed for "{said}": one is taken.')
        elif not _hp(text, mention) and not _is_stocked(text, mention):
            doubts.append(f'No figures are printed for "{said}": those of the {creature.name} are used.')
    return found


def _monsters_in(text: str, known: Mapping[str, Creature]) -> Iterator[tuple[Mention, Creature]]:
    for mention in mentions(text):
        said = mention.name.split()
        spans = (said[start:end] for end in range(len(said), 0, -1) for start in range(end))
        for span in spans:
            name = " ".join(span)
            if creature := known.get(key(name)) or kin_of(name):
                after = said[said.index(span[-1]) + 1 :]
                # The next word is a verb if it or the name ends in s: "a wolf howls", "wolves howl".
                ends = not after or re.search(r"(?:s|men)\b", f"{span[-1]} {after[0]}")
                if ends and not (after and _is_thing(after)):
                    yield mention, creature
                break


def _is_plural(said: str, creature: Creature) -> bool:
    is_one = re.match(r"an? ", said, re.I)
    return not is_one and "".join(words(creature.name.partition(" (")[0])[-1:]) + " " not in " ".join(
        [*words(said), ""]
    )


def _is_thing(after: list[str]) -> bool:
    return bool(
        re.match(
            r"(?:skull|bone|pelt|hide|head|statue|track|dropping|corpse|bodie|skin|egg|arrow|coin)", after[0]
        )
    )


def _why_absent(text: str, mention: Mention, creature: Creature) -> str:
    before = text[max(mention.start - 60, 0) : mention.start]
    if _hp(text, mention):
        return ""
    is_lifeless = _NOT_ALIVE.search(mention.name) and not re.search("giant|golem|living", mention.name, re.I)
    if is_lifeless or _ONLY_SPOKEN_OF.search(before):
        return "it seems to be no living foe"
    if _ELSEWHERE.match(text, mention.end) and not re.match(r" \(?as\b", text[mention.end :][:5]):
        return "it seems to be of another room"
    if mention.number:
        return ""
    if mention.is_object:
        return "it is only spoken of"
    is_new = re.match(r"an? ", text[mention.start :][:3], re.I)
    if _PRESENT.match(text, mention.start) or (is_new and creature.name not in _EVERYDAY):
        return ""
    return (
        _UNSURE
        if is_new or re.match(r"some |several ", text[mention.start :][:8], re.I)
        else "it is only spoken of"
    )


def _is_stocked(text: str, mention: Mention) -> bool:
    """A line such as "Monsters: 4 goblins" leaves no doubt."""
    line = text[max(mention.start - 80, 0) : mention.start].rpartition("\n")[2]
    return bool(re.match(r"(?:monsters?|creatures?|occupants?|foes|enemies|encounter): ", line, re.I))


def _hp(text: str, mention: Mention) -> tuple[int, ...]:
    found = _HP.match(text, mention.end)
    hp = hit_points((found[1] or found[2] or found[3]).strip()) if found else ()
    return hp if all(0 < each <= limits.NUMBER for each in hp) else ()


def _entry(creature: Creature, mention: Mention, hp: tuple[int, ...]) -> Entry:
    count = count_of(mention.number) if mention.number else len(hp) or 1
    dice = parse_dice(mention.number.replace("–", "-")) if count is None else None
    if not 0 < (dice.highest if dice else count or 0) <= limits.COMBATANTS:
        raise Malformed(f"{mention.number} is too many of one creature: the limit is {limits.COMBATANTS}.")
    if len(hp) == 1:
        return Entry(replace(creature, max_hp=hp[0]), count or str(dice))
    return Entry(replace(creature, max_hp=0) if hp else creature, count or str(dice), hp[: count or 0])


def passed_over(text: str, foes: list[Entry], doubts: list[str]) -> Iterator[str]:
    """A doubt for each of the library's monsters that the text names in words which were not understood."""
    accounted = set(stems(" ".join([*doubts, *(entry.creature.name for entry in foes)])))
    for found in re.finditer(r"\b(?=((?:[A-Za-z]+ ){0,2}[A-Za-z]+))", text):
        said = found[1].split()
        names = (" ".join(said[:length]) for length in range(len(said), 0, -1))
        name = next((each for each in names if _is_foe(each)), "")
        if not name or stems(name)[-1] in accounted:
            continue
        accounted.update(stems(name))
        before, after = (
            text[max(found.start() - 60, 0) : found.start()],
            text[found.start() + len(name) :][:80],
        )
        is_absent = (
            _ONLY_SPOKEN_OF.search(before)
            or _NOT_ALIVE.search(before[-16:])
            or re.search(r"\bno $", before, re.I)
            or _OWN_NAME.search(before)
            or _ELSEWHERE.match(after)
            or _is_thing([after.lstrip()])
            or re.match(r"['’-]| once\b|[^.;…]{0,40}…", after)
        )
        if not is_absent:
            yield f'The text speaks of "{name}", but none is put in the room.'
    for mention in mentions(text):
        is_unknown = accounted.isdisjoint(stems(mention.name)) and not kin_of(mention.name)
        if is_unknown and text.startswith(" (", mention.end) and _hp(text, mention):
            yield f'"{mention.name}" is left out: it has hit points, but no other figures here or in the library.'


@lru_cache(maxsize=4096)
def _is_foe(name: str) -> bool:
    creature = monster_named(name)
    return creature is not None and creature.name not in ("Medium", "Noble", "Shadow")
