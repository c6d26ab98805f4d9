"""The fields of an attack, and a monster's list of them."""

from msgspec.structs import replace

from ...core.formats.typed.figures import BONUS, DICE, NAME, TAGS, TEXT, whole
from ...core.library.attacks import POISON, attack_named
from ...core.library.remaking import attack_renamed
from ...core.model import Attack
from ..widgets.basics import literal
from .controls import Context, Options
from .fields import COLUMNS, FormField, Section, capitalized, line, pick, tick
from .power import power_at
from .tabbed import Tabbed

HARMS = capitalized(("cutting", "thrusting", "impact", "axe")) | {
    "arrow": "Arrow or bolt",
    "ranged": "Other missile",
}
_ROUTINES = {0: "With the first set"} | {
    number: f"Instead, with the {nth} set"
    for number, nth in enumerate(("second", "third", "fourth", "fifth"), 1)
}
_NOT_ATTACKS = (
    "move",
    "drop",
    "belt",
    "pick up",
    "brace",
    "potion",
    "sack",
    "turn undead",
    "backpack",
    "worn",
    "breath",
    "gaze",
    "power",
)


def _speeds(context: Context) -> Options:
    table = context.rules.tables.speed
    rows = {name: f"{speed}, as {name}" for name, speed in table.items() if name not in _NOT_ATTACKS}
    return rows | {"other": f"{table['other']}, the usual"} | {own: f"{own}, its own" for own in range(1, 10)}


def _with_rider(attack: Attack, wanted: bool) -> Attack:
    return replace(attack, rider=POISON if wanted else None)


RIDER = power_at("rider", "rider")
BLOW = (
    line("Damage", "damage", DICE, hint="Dice, or 0 for a touch that only has its effect."),
    pick("Speed factor", "speed", _speeds),
    pick("Damage type", "harm", HARMS),
    line("To hit", "bonus", BONUS),
    line("Penetration", "penetration", whole().optional(0), hint="Taken off the target's damage reduction."),
    line(
        "Ammunition",
        "ammunition",
        TEXT,
        2,
        when=lambda a, _: a.missile,
        hint="The item that each shot spends.",
    ),
)
QUALITIES = (
    tick("Two-handed", "two_handed"),
    tick("Slow", "slow", hint="Acts last under side initiative."),
    tick("Silver", "silver"),
    tick("Can be thrown", "throwable", when=lambda a, _: not a.missile),
    tick("Braces for a charge", "braces", when=lambda a, _: not a.missile),
    tick("Thrown", "thrown", when=lambda a, _: a.missile),
    tick("Needs reloading", "reloads", when=lambda a, _: a.missile),
    tick("Firearm", "firearm", when=lambda a, _: a.missile),
    tick("Poison or other effect", "rider", put=_with_rider, hint="What a hit does unless the victim saves."),
)
MORE = (
    line("Kinds of damage", "kinds", TAGS, 3, hint="Such as fire or magic. Holy harms any undead, and nothing else."),
    tick("Returns when thrown", "returns", 3, when=lambda a, _: a.throwable or a.thrown),
)  # fmt: skip
_ATTACK = (
    Section("", (
        line("Attack", "name", NAME, 2, put=attack_renamed),
        line("Times", "count", whole(1, 100), hint="2 for claw/claw."),
        *BLOW,
        pick("Made with which other attacks", "routine", _ROUTINES, 2,
             hint="Claws and bite are one set, made together. A breath in their place is another."),
    )),
    Section("", (tick("With a weapon", "armed", hint="Weapons in hand take its place."), *QUALITIES)),
    *RIDER,
    Section("More about this attack", (
        *MORE,
        line("Shots", "shots", whole().optional(), hint="How many it has. Empty never runs out."),
        line("Preferred, %", "chance", whole(0, 100).optional(0), 2, hint="Of rounds. Empty goes by its damage."),
    ), folded=True),
)  # fmt: skip


def _title(attack: Attack) -> str:
    name = literal(attack.name, 20)
    return f"{name} ×{attack.count}" if attack.count > 1 else name


ATTACKS = FormField(
    "Attacks", "attacks", lambda: Tabbed("attack", _ATTACK, _title, (attack_named("attack"),)), COLUMNS
)
