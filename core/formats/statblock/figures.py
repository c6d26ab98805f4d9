"""One printed value to one figure. Each reader gives the figure, or None, and a doubt, or nothing."""

import re
from itertools import product

from ...dice import parse_dice
from ...model import Saves

_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("–—−‑‐", "-"),
        **dict.fromkeys("’‘`′´", "'"),
        **dict.fromkeys("”“″", '"'),
        **dict.fromkeys("☐□❏◻", " "),
        "×": "x",
        "⁄": "/",
        "½": " 1/2",
        "¼": " 1/4",
    }
)
_CLASSES = {
    "fighter": "f|ftr|fighter|fighting.man",
    "cleric": "c|cl|clr|cleric",
    "magic-user": "m|mu|m-u|magic.user|mage|wizard",
    "thief": "t|th|thief",
    "dwarf": "d|dw|dwarf",
    "elf": "e|elf",
    "halfling": "h|halfling",
}
_ARMOR_WORN = {"plate": 3, "chain": 5, "leather": 7, "none": 9, "unarmo": 9}
_AVERAGE_MORALE = 8
NOTHING = re.compile(r"|-+|n/?a|nil|none|null|no|\?", re.I)


def plain(value: str) -> str:
    """The value as a typewriter would have it."""
    value = value[:400].translate(_TYPOGRAPHY).replace("\\half", "1/2").replace("''", '"').replace("--", "-")
    value = " ".join(value.split()).removesuffix(".")
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else value


def whole_number(text: str) -> int | None:
    """The first number, read through the separators of its thousands."""
    found = re.search(r"(?<![\w)])-? ?(?:\d{1,3}(?:[,.' ]\d{3})+(?!\d)|\d+)", text)
    return int(re.sub(r"[^\d-]", "", found[0])) if found else None


def armor_class(text: str, *, base: int, ascending: bool | None) -> tuple[int | None, str]:
    """Descending AC. `ascending` is None when no label says which way the figure runs."""
    numbers = [int(n.replace(" ", "")) for n in re.findall(r"(?:(?<![\w])- ?)?\d+", text)]
    if not numbers:
        worn = next((ac for word, ac in _ARMOR_WORN.items() if word in text.lower()), None)
        return (
            (None, "") if worn is None else (worn - ("shield" in text.lower()), "Taken from the armor named.")
        )
    first = numbers[0]
    if len(numbers) > 1 and first + numbers[1] in (19, 20) and re.match(r"[-\d ]+[\[(/]", text):
        return (numbers[1] if first > 10 and ascending is not False else first), ""
    if ascending or (ascending is None and first > 10):
        return base - first, f"AC {first} is taken as ascending: {base} - {first} = {base - first}."
    if first == 10 and ascending is None:
        return first, "AC 10 is taken as descending. If it is ascending, it is AC 9."
    several = re.match(r"-?\d+ ?(?:\[\d+\] ?)?(?:/|or |to |-| )\s?-?\d", text)
    return first, "Several are printed: the first is taken." if several else ""


def lone_ac(text: str) -> int | None:
    """The first figure, unless a second beside it says which way it runs."""
    ac, doubt = armor_class(text, base=0, ascending=True)
    return -ac if ac is not None and "ascending" in doubt else None


def dice_for_hp(hp: float) -> str:
    """The Hit Dice whose average is nearest."""
    return (
        "1/8" if hp <= 1 else "1/4" if hp < 2 else "1/2" if hp < 3 else str(min(max(round(hp / 4.5), 1), 99))
    )


def points_as_dice(text: str) -> str:
    """The hit points printed in place of Hit Dice, as in "HD 1-4 hp", or nothing."""
    found = re.match(r"(\d*d\d+(?:\+\d+)?|\d+(?:-\d+)?) ?(?:hp|hit ?points?|points?)\b", text, re.I)
    return found[1] if found else ""


def hit_dice(text: str) -> tuple[str | None, str]:
    text = re.sub(r" ?([+-]) ?", r"\1", text.lower().replace("*", "")).strip()
    text = re.sub(r"^0?[.,](5|25)0*\b", lambda part: "1/2" if part[1] == "5" else "1/4", text)
    if points := points_as_dice(text):
        return dice_for_hp(parse_dice(points).mean), "Hit points are printed in place of Hit Dice."
    if part := re.match(r"1 ?/ ?([2-8])\b", text):
        return f"1/{part[1]}", ""
    if text.startswith(("<1", "< 1", "less than 1")):
        return "1/2", "Less than one Hit Die is taken as half."
    found = re.match(r"(?=d?\d)(\d*)(?:d(\d+))?(?:([+-])(\d*d\d+(?:\+\d+)?|\d+(?:-\d+)?))?(.*)", text)
    if not found:
        return None, ""
    count, sides, sign, extra, rest = int(found[1] or 1), int(found[2] or 8), found[3], found[4], found[5]
    if count == 1 and sides <= 4 and not sign:
        return dice_for_hp((sides + 1) / 2), ""
    if sign == "-" and not found[2] and extra.isdecimal() and int(extra) > count:
        return _range_of_dice(count, int(extra))
    return _dice_and_bonus(count, sides, sign, extra, rest)


def _range_of_dice(low: int, high: int) -> tuple[str, str]:
    if (low, high) == (1, 4):
        return "1/2", "1-4 is taken as hit points, which is half a Hit Die."
    return str(low), f"{low}-{high} is taken as a range of Hit Dice, and the lowest is used."


def _dice_and_bonus(count: int, sides: int, sign: str | None, extra: str, rest: str) -> tuple[str, str]:
    bonus = int(parse_dice(extra).mean) if sign else 0
    figure = f"{count}{sign}{bonus}" if bonus else str(count)
    if sign and not extra.isdecimal():
        return figure, f"The extra {extra} hit points are taken at their average."
    if re.match(r" ?(?:to|or|/|,|-)? ?\d|[.,]\d*[1-9]", rest):
        return figure, "Several are printed: the first is taken."
    return figure, "" if sides == 8 else f"Hit Dice are d8 here, not d{sides}."


def hit_points(text: str) -> tuple[int, ...]:
    """One figure, or one for each of a group. Dice are left to be rolled, unless a total follows."""
    text = re.sub(r"^\d*d\d+(?: ?[+-] ?\d+)? ?\(", "", text)
    found = re.match(r"\d+(?:(?:, ?| |,? and |,? & )\d+)*(?!\d|d\d|-\d)", text)
    return tuple(int(n) for n in re.findall(r"\d+", found[0])) if found else ()


_A_TURN = re.compile(r"\.? ?(?:/|a |per )turn")


def speed(text: str, longest_stride: int) -> tuple[int | None, str]:
    """Feet a turn. Games with ascending AC print feet a round, so up to `longest_stride` is taken as that."""
    found = re.match(r"[^\d,]{0,20}?(\(?)(\d+) ?(\"|in\b|'|f(?:ee)?t|m\b)?(?: ?\((\d+))?", text)
    if not found:
        return (0 if text.lower() in ("nil", "none", "immobile") else None), ""
    number, unit = int(found[2]), found[3]
    if (found[4] and int(found[4]) * 3 == number) or (unit != "m" and _A_TURN.match(text, found.end())):
        return number, ""
    if unit == "m":
        return round(number / 0.3), "Converted from metres."
    if number and (unit in ('"', "in") or (not unit and (number < 30 or number in (36, 48)))):
        return number * 10, f"{number} is taken as inches: {number * 10}' a turn."
    if number and ((found[1] and text.startswith("(")) or number <= longest_stride):
        return number * 3, f"{number}' is taken as a round's movement: {number * 3}' a turn."
    if unit in ("ft", "feet") and 0 < number <= 40 and not found[4]:
        return number, f"{number}' is taken as a turn's movement. If it is a round's, triple it."
    return number, ""


def looks_like_a_round(text: str, beside: list[str]) -> bool:
    """A turn's movement comes in steps of 30', and has the round's beside it. Basic Fantasy prints only the round's."""
    if re.search(r"\d'? ?\(\d", text) and not re.match(r"[1245]0' ?\([15]", text):
        return False
    feet = [int(number) for number in re.findall(r"(\d{1,4}) ?(?:'|ft|feet)", text.partition("(")[0])]
    is_basic_fantasy = any(re.search("BFRPG|Basic Fantasy", line[:200]) for line in beside)
    return bool(feet) and feet[0] >= 10 and (is_basic_fantasy or any(n % 30 and n < 90 for n in feet))


def morale(text: str) -> tuple[int | None, str]:
    """On 2d6. A percentage, or a score on 2d10, becomes the score that holds about as often."""
    number = whole_number(text)
    if number is not None and re.match(r"[+-] ?\d(?!\d)", text):
        score = min(max(_AVERAGE_MORALE + number, 2), 12)
        return score, f"{number:+} is taken as a modifier to a morale of {_AVERAGE_MORALE}."
    if not number or number < 0:
        return None, ""
    if "%" in text.partition("(")[0] or number > 20:
        return _score_for(number / 100), f"{number} is taken as a percentage, and put on 2d6."
    if number > 12 or re.match(r"[a-z ]+\(\d+-\d+\)", text, re.I):
        return _score_for(_chance(number, 10)), f"{number} is taken as a score on 2d10, and put on 2d6."
    return max(number, 2), "" if number > 1 else "The lowest morale is 2."


def _chance(score: int, sides: int) -> float:
    return sum(a + b <= score for a, b in product(range(1, sides + 1), repeat=2)) / sides**2


def _score_for(chance: float) -> int:
    return min(range(2, 13), key=lambda score: abs(_chance(score, 6) - chance))


def five_saves(text: str) -> Saves | None:
    numbers = [int(n) for n in re.findall(r"\d+", text.partition("(")[0])]
    return Saves(*numbers) if len(numbers) == 5 else None


def class_and_level(text: str) -> tuple[str, int] | None:
    """Read "F3", "Fighter: 3" or "3rd-level fighter" at the start of the text."""
    for name, spellings in _CLASSES.items():
        after = rf"(?:{spellings})[ :]{{0,2}}(?:level )?(\d{{1,2}})(?![\dd])"
        before = rf"(?:level )?(\d{{1,2}})(?:st|nd|rd|th)?[ -](?:level )?(?=\w{{3}})(?:{spellings})\b"
        if found := re.match(rf"(?:as )?(?:{after}|{before})", text, re.I):
            return name, int(found[1] or found[2])
    return None


def save_as(text: str) -> str:
    """As "F4" or "NM", or nothing."""
    if re.match(r"(?:as )?(?:n[mh]\b|normal|f ?0|0.level)", text, re.I):
        return "NM"
    classed = class_and_level(text)
    return f"{classed[0][0].upper()}{classed[1]}" if classed else ""
