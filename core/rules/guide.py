"""The house rules in a DM's words: each setting and preset, what has no effect, and which figures are ours."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from .. import data
from ..model import Rules
from ..model.settings import Setting
from ..model.tables import TablePath

OURS = "†"
"""Marks a figure or a ruling of this project's, where the posts give none."""


class Choice(NamedTuple):
    value: Setting
    title: str
    sentence: str


class SettingGuide(Struct, frozen=True):
    topic: str
    title: str
    choices: tuple[Choice, ...]


class _Guide(Struct, frozen=True):
    presets: dict[str, tuple[str, str]]
    settings: dict[str, SettingGuide]


_GUIDE = data.load("rule_guide.toml", _Guide)
SETTINGS = _GUIDE.settings
PRESET_TITLES = {name: title for name, (title, _) in _GUIDE.presets.items()}
PRESET_SENTENCES = {name: sentence for name, (_, sentence) in _GUIDE.presets.items()}

_OUR_SPEEDS = (
    "pick up",
    "potion",
    "sling",
    "hand axe",
    "turn undead",
    "other",
    "worn",
    "quarterstaff",
    "lance",
)
_OUR_ARMORS = ("jack", "gambeson", "mail shirt", "breastplate", "full plate")
_OUR_PLACES: set[TablePath] = {
    *(("speed", name) for name in _OUR_SPEEDS),
    *(("armor", name) for name in _OUR_ARMORS),
    *(("categories", name) for name in ("light", "light reinforced", "medium reinforced")),
    *(("figures", name) for name in ("side_offset", "shield_defense", "masterwork", "elven_percent")),
    ("categories", "heavy reinforced", "thresholds"),
    ("penalties", 4, "flat"),
    ("penalties", 5),
    ("classic_dr",),
    ("size_defense",),
    ("fighter_bonus",),
}
_FROM_THE_POSTS: set[TablePath] = {
    ("armor", "breastplate", "firearms"),
    ("armor", "full plate", "firearms"),
    *(("armor", name, "category") for name in ("jack", "gambeson", "mail shirt")),
}


def is_ours(path: TablePath) -> bool:
    """Whether the standard figure at this place of the tables is ours."""
    return path not in _FROM_THE_POSTS and any(path[:end] in _OUR_PLACES for end in range(1, len(path) + 1))


def choice_in(rules: Rules, name: str) -> Choice:
    """The setting as it stands, with the figures in force in its sentence."""
    choice = next(choice for choice in SETTINGS[name].choices if choice.value == getattr(rules, name))
    return choice._replace(sentence=choice.sentence.format_map(asdict(rules.tables.figures)))


def why_idle(rules: Rules, name: str) -> str:
    """Why a setting has no effect under the others, or nothing when it has."""
    match name:
        case "dex_initiative" | "injury" if rules.initiative == "side":
            return "No effect under side initiative."
        case "strength_shifts" if rules.load != "shifts":
            return "No effect unless load is counted in shifts."
        case "load_penalty" if rules.load == "none":
            return "No effect while load is not counted."
        case "dice_succeed_on" | "dice_table" | "dice_favor" if rules.armor != "dice":
            return "No effect without armor dice."
        case "dice_favor" if rules.dice_table == "none":
            return "No effect while armor is the same against every weapon."
        case "dr_per_degree" if rules.armor != "dr-degrees":
            return "No effect without DR by degrees."
        case "ac_style" if rules.delvers:
            return "No effect while attacks roll against Defense."
        case _:
            return ""


def setting_lines(rules: Rules) -> list[tuple[str, str]]:
    """A title and a sentence for each setting that has effect."""
    return [
        (guide.title, choice_in(rules, name).sentence)
        for name, guide in SETTINGS.items()
        if not why_idle(rules, name)
    ]
