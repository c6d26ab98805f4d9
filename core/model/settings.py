"""The house rules in force: independent settings, and the presets that bundle them."""

from typing import Literal, get_args, get_type_hints

from msgspec import Struct, field
from msgspec.structs import replace

from ..errors import Malformed, did_you_mean, unknown
from .tables.shapes import Tables, standard_tables

Setting = str | int | bool
_NOT_OF_COMBAT = (
    *("tables", "ac_style", "morale", "suggest", "positions", "second_rank"),
    *("lights", "wandering_chance", "wandering_every", "resting", "pace", "rations", "healing"),
)


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """Stored whole, defaults too, so that a later change of default never alters a saved campaign."""

    initiative: Literal["segments", "side"] = "segments"
    reroll: bool = True
    dex_initiative: Literal["bx", "ability"] = "bx"
    injury: Literal["each", "once"] = "each"
    routines: Literal["whole", "single"] = "whole"
    size_initiative: bool = False
    load: Literal["stone", "coins", "shifts", "none"] = "stone"
    strength_shifts: Literal["odnd", "adnd"] = "odnd"
    price_list: Literal["campaign", "bx"] = "campaign"
    load_penalty: Literal["initiative", "flat", "none"] = "initiative"
    firearms: Literal["load", "armor"] = "load"
    armor: Literal["classic", "classic-dr", "dice", "dr-flat", "dr-thresholds", "dr-degrees"] = "classic"
    damage: Literal["by-weapon", "abstract"] = "by-weapon"
    dice_succeed_on: Literal[5, 6] = 5
    dice_table: Literal["none", "original", "revised"] = "none"
    dice_favor: Literal["plus-one", "automatic"] = "plus-one"
    dr_per_degree: Literal[2, 3] = 2
    ac_style: Literal["descending", "ascending", "both"] = "descending"
    at_zero: Literal["down", "dead"] = "down"
    positions: Literal["line", "none"] = "line"
    second_rank: bool = False
    morale: bool = True
    suggest: Literal["all", "foes", "none"] = "all"
    lights: bool = True
    wandering_chance: Literal[1, 2, 3, 0] = 1
    wandering_every: Literal[2, 1, 3, 4, 6, 12] = 2
    resting: bool = True
    pace: bool = True
    rations: bool = True
    healing: bool = True
    tables: Tables = field(default_factory=standard_tables)

    def __hash__(self) -> int:
        # The tables hold dicts, which do not hash. Equality still compares them.
        return hash((self.load, self.armor, self.load_penalty))

    @classmethod
    def choices(cls) -> dict[str, tuple[Setting, ...]]:
        """Every setting and the values it takes, the default first."""
        hints, usual = get_type_hints(cls), cls()
        return {
            name: get_args(hint) or (getattr(usual, name), not getattr(usual, name))
            for name, hint in hints.items()
            if name != "tables"
        }

    def with_setting(self, name: str, value: object) -> Rules:
        """Set one setting, or a preset, from its value or that value as typed."""
        name, typed = name.strip().lower().replace("-", "_"), str(value).strip().lower()
        if name == "preset":
            return self.with_preset(typed)
        choices = self.choices()
        if name not in choices:
            raise unknown("setting", name, [*choices, "preset"])
        words = {str(choice).lower(): choice for choice in choices[name]}
        if typed not in words:
            raise Malformed(
                f'{name} cannot be "{typed[:40]}": it takes {", ".join(words)}.{did_you_mean(typed, words)}'
            )
        return replace(self, **{name: words[typed]})

    def with_preset(self, preset: str) -> Rules:
        """A preset resets the rules of combat. The tables, and how the DM likes to run the table, stay."""
        if preset not in PRESETS:
            raise unknown("preset", preset, PRESETS)
        kept = Rules(**{name: getattr(self, name) for name in _NOT_OF_COMBAT})
        return replace(kept, **PRESETS[preset])

    @property
    def preset(self) -> str | None:
        return next((name for name in PRESETS if self.with_preset(name) == self), None)

    @property
    def delvers(self) -> bool:
        return self.armor.startswith("dr-")


PRESETS: dict[str, dict[str, Setting]] = {
    "segments": {},
    "bx": {
        "initiative": "side",
        "load": "coins",
        "price_list": "bx",
        "load_penalty": "none",
        "at_zero": "dead",
    },
    "weighted-armor": {"load": "coins", "price_list": "bx", "load_penalty": "flat"},
    "quick-load": {"load": "shifts"},
    "armor-dice": {"armor": "dice", "damage": "abstract", "dice_table": "revised"},
    "delvers": {"armor": "dr-degrees"},
}
