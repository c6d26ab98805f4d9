"""The fields of an attack, and the control for a monster's list of them."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QTabBar

from ...core.formats.typed.figures import BONUS, DICE, NAME, TEXT, whole
from ...core.library import conditions
from ...core.library.attacks import attack_named
from ...core.library.remaking import attack_renamed
from ...core.model import SAVE_NAMES, Attack, Rider
from ..widgets.basics import button, column, literal, row
from .controls import Context, Control, Options
from .fields import Section, capitalized, inside, line, pick, tick
from .form import Form

HARMS = capitalized(("cutting", "thrusting", "impact", "axe")) | {
    "arrow": "Arrow or bolt",
    "ranged": "Other missile",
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
)
_MOST_ATTACKS = 20


def _speeds(context: Context) -> Options:
    table = context.rules.tables.speed
    rows = {name: f"{speed}, as {name}" for name, speed in table.items() if name not in _NOT_ATTACKS}
    return rows | {"other": f"{table['other']}, the usual"} | {own: f"{own}, its own" for own in range(1, 10)}


def _conditions(_: Context) -> Options:
    return {None: "None"} | {
        replace(each, rounds=0): name.capitalize() for name, each in conditions().items()
    }


def _with_rider(attack: Attack, wanted: bool) -> Attack:
    return replace(attack, rider=Rider("poison", kills=True) if wanted else None)


RIDER = (
    line("Effect", "name", NAME, 2),
    pick("Save against", "save", capitalized(SAVE_NAMES)),
    line("Save bonus", "bonus", BONUS, 2),
    tick("A failed save kills", "kills"),
    pick("Condition it leaves", "condition", _conditions),
    line("For how many rounds", "duration", DICE.optional(""), 2, hint="Dice. Empty is until you end it."),
)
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
_ATTACK = (
    Section("", (
        line("Attack", "name", NAME, 2, put=attack_renamed),
        line("Times", "count", whole(1, 100), hint="2 for claw/claw."),
        *BLOW,
        line(
            "Routine",
            "routine",
            whole(1, 101),
            hint="Under side initiative, like numbers attack together.",
            get=lambda attack: attack.routine + 1,
            put=lambda attack, number: replace(attack, routine=number - 1),
        ),
    )),
    Section("", (tick("With a weapon", "armed", hint="Weapons in hand take its place."), *QUALITIES)),
    Section("", inside("rider", RIDER)),
)  # fmt: skip


class Attacks(QFrame, Control):
    """A tab for each attack, over the form of the chosen one."""

    labelled = False

    def __init__(self) -> None:
        super().__init__()
        self._attacks: tuple[Attack, ...] = ()
        self._context: Context
        self._at = 0
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Attacks")
        self.tabs.setExpanding(False)
        self.tabs.currentChanged.connect(self._turn_to)
        self.add = button("Add an attack", self._add, "quiet", "plus")
        self.remove = button("", self._remove, "quiet", "trash", "Remove this attack")
        self.form = Form[Attack](_ATTACK, lambda attack, _: self._put(self._at, attack))
        self.setLayout(column(row(self.tabs, None, self.add, self.remove, gap=2), self.form, margin=8))
        self.setProperty("role", "card")

    def display(self, value: tuple[Attack, ...], derived: Any, context: Context) -> None:
        self._attacks, self._context = value, context
        self._at = max(0, min(self._at, len(value) - 1))
        self.tabs.blockSignals(True)
        while self.tabs.count() > len(value):
            self.tabs.removeTab(self.tabs.count() - 1)
        for at, attack in enumerate(value):
            if at == self.tabs.count():
                self.tabs.addTab("")
            self.tabs.setTabText(at, literal(attack.name, 20) + f" ×{attack.count}" * (attack.count > 1))
        self.tabs.setCurrentIndex(self._at)
        self.tabs.blockSignals(False)
        self.add.setEnabled(len(value) < _MOST_ATTACKS)
        self.remove.setEnabled(bool(value))
        self.form.setVisible(bool(value))
        if value:
            self.form.display(value[self._at], context, self._at)

    def flush(self) -> bool:
        return not self._attacks or self.form.flush()

    def forget(self) -> None:
        self.form.forget()
        self._at = 0

    def _put(self, at: int, *attacks: Attack) -> None:
        changed = (*self._attacks[:at], *attacks, *self._attacks[at + 1 :])
        self.enter(lambda: changed)

    def _turn_to(self, at: int) -> None:
        self.flush()
        self._at = at
        self.display(self._attacks, None, self._context)

    def _add(self) -> None:
        self.flush()
        self._at = len(self._attacks)
        self._put(self._at, attack_named("attack"))
        if self._attacks:
            self.form.focus_on("Attack")

    def _remove(self) -> None:
        self.form.forget()
        self._put(self._at)
