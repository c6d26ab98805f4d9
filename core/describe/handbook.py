"""The house rules in a DM's words: each setting and preset, what has no effect, and which figures are ours."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from .. import data
from ..model import Rules
from ..model.settings import Setting
from ..model.tables.shapes import TablePath

OURS = "†"
"""Marks a figure or a ruling of this project's, where the house rules give none."""


class SettingOption(NamedTuple):
    value: Setting
    title: str
    sentence: str


class SettingGuide(Struct, frozen=True):
    topic: str
    title: str
    choices: tuple[SettingOption, ...]


class _Guide(Struct, frozen=True):
    presets: dict[str, tuple[str, str]]
    tables: dict[str, str]
    settings: dict[str, SettingGuide]


_GUIDE = data.load("rule_guide.toml", _Guide)
SETTINGS = _GUIDE.settings
TABLE_SENTENCES = _GUIDE.tables
PRESET_TITLES = {name: title for name, (title, _) in _GUIDE.presets.items()}
PRESET_SENTENCES = {name: sentence for name, (_, sentence) in _GUIDE.presets.items()}

_OUR_SPEEDS = (
    "pick up",
    "potion",
    "sling",
    "hand axe",
    "turn undead",
    "breath",
    "gaze",
    "power",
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
_IDLE: tuple[tuple[str, Callable[[Rules], bool], str], ...] = (
    (
        "dex_initiative injury routines size_initiative speed fighter_bonus",
        lambda r: r.initiative == "side",
        "under side initiative",
    ),
    ("strength_shifts", lambda r: r.load != "shifts", "unless load is counted in shifts"),
    ("load_penalty penalties bands", lambda r: r.load == "none", "while load is not counted"),
    ("bands", lambda r: r.load == "shifts", "while load is counted in shifts"),
    ("penalties", lambda r: r.load_penalty == "none", "while load costs only movement"),
    ("dice_succeed_on dice_table dice_favor", lambda r: r.armor != "dice", "without armor dice"),
    ("dice_original dice_revised", lambda r: r.armor != "dice", "without armor dice"),
    ("dice_favor", lambda r: r.dice_table == "none", "while armor is the same against every weapon"),
    ("dice_original", lambda r: r.dice_table != "original", "unless the original table is chosen"),
    ("dice_revised", lambda r: r.dice_table != "revised", "unless the revised table is chosen"),
    ("classic_dr", lambda r: r.armor != "classic-dr", "unless armor gives AC and a little DR"),
    ("categories size_defense", lambda r: not r.delvers, "unless attacks roll against Defense"),
    ("dr_per_degree", lambda r: r.armor != "dr-degrees", "without DR by degrees"),
    ("wandering_every", lambda r: not r.wandering_chance, "while no checks are made"),
    ("second_rank", lambda r: r.positions == "none", "while distances are not kept"),
    ("ac_style", lambda r: r.delvers, "while attacks roll against Defense"),
)


def is_ours(path: TablePath) -> bool:
    """Whether the standard figure at this place of the tables is ours."""
    return path not in _FROM_THE_POSTS and any(path[:end] in _OUR_PLACES for end in range(1, len(path) + 1))


def choice_in(rules: Rules, name: str) -> SettingOption:
    """The setting as it stands, with the figures in force in its sentence."""
    choice = next(choice for choice in SETTINGS[name].choices if choice.value == getattr(rules, name))
    return choice._replace(sentence=choice.sentence.format_map(asdict(rules.tables.figures)))


def why_idle(rules: Rules, name: str) -> str:
    """Why a setting or a table has no effect under the other settings, or nothing when it has."""
    reasons = (why for names, holds, why in _IDLE if name in names.split() and holds(rules))
    return next((f"No effect {why}." for why in reasons), "")


def setting_lines(rules: Rules) -> list[tuple[str, str]]:
    """A title and a sentence for each setting that has effect."""
    return [
        (guide.title, choice_in(rules, name).sentence)
        for name, guide in SETTINGS.items()
        if not why_idle(rules, name)
    ]
