"""Items as a character sheet lists them: "6 torches", "chain mail +1", "scroll of sleep"."""

import re
from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from ... import limits
from ...errors import Malformed, unknown
from ...library import bestiary, catalogue, equipment, find_spell, spell_item
from ...library.names import key, stems, words
from ...model import Item, Trait
from ...model.item import tag_for

_OTHER_NAMES = {
    "gp": "gold, gold piece, gold coin, coin",
    "sp": "silver, silver piece, silver coin",
    "cp": "copper, copper piece, copper coin",
    "ep": "electrum, electrum piece, electrum coin",
    "pp": "platinum, platinum piece, platinum coin",
    "leather armor": "leather",
    "chain mail": "chain, mail, chain armor, chain mail armor",
    "plate mail": "plate, plate armor, plate mail armor",
    "full plate": "full plate armor, suit armor",
    "mail shirt": "chain shirt",
    "helmet": "helm",
    "sword": "long sword, normal sword, broadsword",
    "two-handed sword": "great sword, 2h sword, 2-handed sword",
    "short bow": "bow",
    "crossbow": "light crossbow",
    "hand axe": "axe, hatchet",
    "staff": "quarterstaff",
    "dagger": "knife",
    "bolt": "crossbow bolt, quarrel",
    "silver arrow": "silver-tipped arrow",
    "sling stone": "stone, sling bullet",
    "iron ration": "ration, rations iron, preserved ration",
    "standard ration": "rations standard, fresh ration",
    "iron spike": "spike",
    "10' pole": "pole, 10 foot pole, 10 ft pole, ten foot pole, pole 10, wooden pole",
    "oil": "oil flask, lamp oil",
    "burning oil": "flaming oil",
    "holy water": "holy water vial",
    "hammer": "small hammer",
    "mirror": "steel mirror",
    "tinder box": "flint and steel",
    "thieves' tools": "lock picks",
    "waterskin": "wineskin",
    "small sack": "sack, sack small",
    "large sack": "sack large",
    "backpack": "pack",
    "belt pouch": "pouch",
    "potion of healing": "healing potion",
    "potion of flying": "potion of fly",
    "amulet against scrying": "amulet of protection against scrying",
    "boots of traveling and leaping": "boots of travelling and leaping",
    "elven cloak and boots": "elven cloak",
    "flaming sword": "sword flaming, flame tongue",
    "sword of energy drain": "sword energy drain",
    "sword of light": "sword light",
    "sword of locating objects": "sword locate objects",
    "sword of wishes": "sword wishes",
    "sword of charm person": "sword charm person",
    "dwarven thrower": "war hammer dwarven thrower",
    **{
        f"potion of {kind} control": f"potion of control {kind}"
        for kind in ("animal", "dragon", "giant", "human", "plant", "undead")
    },
    **{f"ring of {kind} control": f"ring of controlling {kind}" for kind in ("animal", "human", "plant")},
}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBER = r"[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+"
_COUNT_FIRST = re.compile(rf"({_NUMBER}|(?:an?|{'|'.join(_NUMBERS)})(?= ))(?: ?x )? ?(?=[a-z+-]|10')(.+)")
_COUNT_LAST = re.compile(rf"(.+?)(?: x ?| ?\()({_NUMBER})\)?")
_BONUS = re.compile(r"(?<![0-9])\(?([+-]) ?([0-9]+)\)?")
_MAKE = re.compile(r"\b(masterwork|cursed|elven|elvish|elfin)\b")
_BANE = re.compile(r",? ?\(?\+ ?([0-9]{1,2}) (?:against|versus|vs?\.?) ([^()+]+)\)?$")
_BETWEEN_FOES = re.compile(r",(?: or\b)?|\band\b")
_ROPE = re.compile(r"(?:rope,? \(?)?([1-9][0-9]{0,3})[ -]?(?:'|ft\.?|foot|feet)(?:\)| (?:of )?rope)?")
_DAYS = re.compile(r"(?:(day|week)s?'?s? (?:of )?)(.+)")
_DAYS_LAST = re.compile(r"(.+?),? \(?([0-9]+ (?:day|week)s?)\)?")
_LOT = re.compile(r"^(?:an? )?(?:quiver|case|bundle|bunch) of (?=[0-9]|arrows|bolts|torches)")
_SPELLINGS = str.maketrans({"’": "'", "‘": "'", "′": "'", "`": "'", "×": "x", "−": "-", "–": "-"})
_WEEK = 7


def parse_item(text: str, extra: Iterable[Item] = ()) -> Item:
    """A campaign's own items, `extra`, come before the catalogue's."""
    own = tuple(extra)
    found = known_item(text, own)
    if not found:
        raise unknown("item", text.strip(), (item.name for item in own + equipment()))
    return found


def known_item(text: str, own: tuple[Item, ...] = ()) -> Item | None:
    """The item, or None where no list has its name."""
    typed = _plain(text)
    if exact := next((item for item in own if typed in (_plain(item.title), _plain(item.label))), None):
        return exact
    if len(typed) > 200:
        return None
    typed = _LOT.sub("", typed)
    if days := _DAYS_LAST.fullmatch(typed):
        typed = f"{days[2]} {days[1]}"
    count, name = _split_count(typed)
    item = _qualified(name, own) if count is not None else None
    # The number may belong to the name, as in "10 foot pole".
    return _counted(item, count, name, text) if item else _uncounted(typed, own, text)


def _plain(text: str) -> str:
    return " ".join(text.casefold().translate(_SPELLINGS).split())


def _uncounted(typed: str, own: tuple[Item, ...], text: str) -> Item | None:
    item = _qualified(typed, own)
    return _counted(item, None, typed, text) if item else None


def _split_count(typed: str) -> tuple[int | None, str]:
    if found := _COUNT_FIRST.fullmatch(typed):
        number, name = found.groups()
    elif found := _COUNT_LAST.fullmatch(typed):
        name, number = found.groups()
    else:
        return None, typed
    if number[0].isdigit():
        return int(re.sub("[, ]", "", number)), name
    return _NUMBERS.index(number) + 1 if number in _NUMBERS else 1, name


def _counted(item: Item, count: int | None, name: str, text: str) -> Item:
    """A plural without a number is one lot: 20 arrows, or a week's rations."""
    plural = bool(item.plural) and words(item.plural)[-1:] != words(item.name)[-1:] and _is_plural(name)
    if name.startswith("-") and (plural or item.kind not in ("weapon", "armor", "shield", "charm")):
        raise Malformed(f'"{text.strip()}" has a negative count.')
    if item.bonus and item.kind == "coins":
        raise Malformed(f'"{text.strip()}": coins cannot be enchanted.')
    is_food = item.name.endswith(" ration")
    if is_food and (days := _DAYS.fullmatch(name)):
        count = (1 if count is None else count) * (_WEEK if days[1] == "week" else 1)
    elif count is None:
        count = (_WEEK if is_food else item.bundle) if plural else item.count
    if count > limits.NUMBER:
        raise Malformed(f'"{text.strip()}" is too many: the limit is {limits.NUMBER:,}.')
    return replace(item, count=count)


def _is_plural(name: str) -> bool:
    return any(word.endswith("s") for word in words(name))


def _qualified(name: str, own: tuple[Item, ...]) -> Item | None:
    """An item with its enchantment and make."""
    if bane := _BANE.search(name):
        return _with_bane(_qualified(name[: bane.start()], own), int(bane[1]), bane[2])
    bonuses, makes = _BONUS.findall(name), set(_MAKE.findall(name))
    if len(bonuses) > 1:
        return None
    bare = _BONUS.sub(" ", name).strip()
    item = _listed(bare, own)
    if not item and makes and (item := _listed(_MAKE.sub(" ", bare).strip(), own)):
        item = replace(item, masterwork="masterwork" in makes, elven=bool(makes - {"masterwork", "cursed"}))
        item = replace(item, cursed=item.cursed or "cursed" in makes)
    if not item or not bonuses:
        return item
    bonus = int("".join(bonuses[0]))
    if abs(bonus) > 100:
        raise Malformed(f'"{name}" has too great a bonus: the limit is 100.')
    return replace(item, bonus=bonus)


def _with_bane(item: Item | None, bonus: int, foes: str) -> Item | None:
    if not item or not (item.weapon or item.kind == "ammunition"):
        return None
    # In a list, what follows a comma or an "and" may be the next item.
    parts = [part for part in _BETWEEN_FOES.split(foes) if part.strip()]
    if not parts or not all(_is_creature(tag_for(part)) for part in parts[1:]):
        return None
    tags = [tag_for(word) for part in parts for word in re.split(r"/| or ", part) if word.strip()]
    return replace(item, traits=(*item.traits, Trait("bane", tuple(tags), bonus)))


def _is_creature(tag: str) -> bool:
    return any(tag in monster.tags or key(tag) in stems(monster.name)[-1:] for monster in bestiary())


def _listed(name: str, own: tuple[Item, ...]) -> Item | None:
    wanted = key(name)
    mine = (item for item in own if wanted in (key(item.name), key(item.plural or item.name)))
    found = next(mine, None) or _index().get(wanted) if wanted else None
    return found or _rations(name) or _rope(name) or _silvered(name) or _holding_spell(name)


def _rations(name: str) -> Item | None:
    days = _DAYS.fullmatch(name)
    item = _index().get(key(days[2])) if days else None
    return item if item and item.name.endswith(" ration") else None


def _rope(name: str) -> Item | None:
    found = _ROPE.fullmatch(name) if "rope" in name else None
    if not found:
        return None
    rope, feet = catalogue()["rope"], int(found[1])
    if feet == 50:
        return rope
    return Item(f"{feet}' rope", weight=feet * (rope.weight or 0) / 50, cost=feet * (rope.cost or 0) / 50)


def _silvered(name: str) -> Item | None:
    first, _, rest = name.partition(" ")
    item = _index().get(key(rest)) if first in ("silver", "silvered") else None
    if not item or not item.weapon or item.kind != "weapon":
        return None
    weapon = replace(item.weapon, name=f"silver {item.name}", silver=True)
    # Ten times the price, as for B/X's silver dagger.
    cost = 10 * (item.cost or 0)
    return replace(
        item, name=weapon.name, plural=f"silver {item.plural}", weapon=weapon, cost=cost, ours=True
    )


def _holding_spell(name: str) -> Item | None:
    carrier, _, spell = name.partition(" of ")
    for kind in ("potion", "scroll", "wand", "staff"):
        if spell and key(carrier) == kind:
            return spell_item(kind, find_spell(spell))
    return None


@cache
def _index() -> dict[str, Item]:
    others = {
        key(other): catalogue()[name] for name, names in _OTHER_NAMES.items() for other in names.split(", ")
    }
    return others | {
        key(name): item for item in equipment() for name in (item.name, item.plural or item.name)
    }
