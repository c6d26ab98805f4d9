"""The table's menus of choices. Each entry has a key, so that a choice is one input."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from ...core.describe import fights
from ...core.library import conditions
from ...core.model import Condition
from ...core.play import by_hand
from ...core.play.clock import TURN
from ...core.play.fight import targeting
from ...core.play.fight.actions.blows import last_blow
from ...core.play.fight.line.places import gap
from ...core.play.fight.powers import aiming
from ...core.play.fight.powers.saves import SAVE_WORDS
from ...core.play.fight.records import Blow
from ...core.play.fight.state import Combatant, Fight, Ids, Plan
from ...core.play.fight.targeting import open_targets
from ...core.play.table import planning, rulings
from ..app.session import Session
from ..widgets.basics import choice, literal

Correct = Callable[[Blow, Combatant], object]
_MOST = 40
"""Entries for single combatants. The command bar reaches the rest."""
_ROUNDS = 9
_KEYS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NUMBERING = "1234567890BCDFGHIJKMNOQTUWXYZ"
"""Without the letters that the same menus give to their other entries."""


def keyed(labels: Iterable[str]) -> list[str]:
    """Give each label a key of its own for as long as the keys last: its initial, or another of its letters."""
    labels = list(labels)
    keys: dict[int, str] = {}
    for reach in (1, None):
        for nth, label in enumerate(labels):
            candidates = label.upper()[:reach] + ("" if reach else _KEYS)
            key = next((key for key in candidates if key in _KEYS and key not in keys.values()), None)
            if key and nth not in keys:
                keys[nth] = key
    return [literal(label) + (f"\t&{keys[nth]}" if nth in keys else "") for nth, label in enumerate(labels)]


def add_conditions(menu: QMenu, session: Session, name_another: Callable[[], object]) -> None:
    who = session.selection
    borne = dict.fromkeys(
        condition.name for id_ in who for condition in session.fight.combatants[id_].conditions
    )
    known = sorted(conditions().values(), key=lambda condition: condition.name)
    labels = keyed([*(fights.sentence(condition.name) for condition in known), "Another…"])
    for nth, name in enumerate(borne):
        end = partial(session.play, partial(rulings.lift, who=who, name=name))
        choice(menu, f"End {literal(name)}" + "\t&0" * (nth == 0), end)
    menu.addSeparator()
    for condition, label in zip(known, labels, strict=False):
        durations = menu.addMenu(label)
        durations.aboutToShow.connect(partial(_add_durations, durations, session, who, condition))
    choice(menu, labels[-1], name_another)


def _add_durations(menu: QMenu, session: Session, who: Ids, condition: Condition) -> None:
    def lasting(label: str, rounds: int) -> None:
        choice(
            menu,
            label,
            partial(session.play, partial(rulings.impose, who=who, condition=condition, rounds=rounds)),
        )

    menu.clear()
    if condition.rounds > _ROUNDS:
        turns = condition.rounds / TURN
        lasting(
            f"&As usual: {f'{turns:g} turns' if turns > 1 else f'{condition.rounds} rounds'}",
            condition.rounds,
        )
    lasting("&Until ended", 0)
    for rounds in range(1, _ROUNDS + 1):
        lasting(f"&{rounds} round{'s' * (rounds > 1)}", rounds)
    lasting("A &turn", TURN)


def aim_at(session: Session, who: Ids, targets: Ids) -> None:
    session.play(partial(planning.aim_or_attack, who=who, targets=targets))


def add_targets(menu: QMenu, session: Session, correct: Correct) -> None:
    who, blows = session.selected, session.fight.blows
    if who is None:
        return
    own = last_blow(session.fight, who)
    if own and not who.plan and len(session.selection) == 1:
        _add_corrections(menu, session.fight, own, correct)
        return
    if who.plan and who.plan.power:
        _add_spell_targets(menu, session, who, who.plan)
    else:
        _add_enemies(menu, session, who)
    # The choice moves on to the next player as soon as a blow is entered.
    if blows:
        menu.addSeparator()
        striker = literal(session.fight.combatants[blows[-1].who].name)
        _add_corrections(menu.addMenu(f"Co&rrect {striker}'s blow"), session.fight, blows[-1], correct)


def _add_corrections(menu: QMenu, fight: Fight, blow: Blow, correct: Correct) -> None:
    for nth, enemy in enumerate(_enemies(fight, fight.combatants[blow.who]), 1):
        choice(menu, f"{_numbered(nth, enemy.name)}\t{enemy.hit_points} hp", partial(correct, blow, enemy))


def _enemies(fight: Fight, who: Combatant) -> list[Combatant]:
    enemies = list(dict.fromkeys([*open_targets(fight, who), *targeting.enemies(fight, who)]))
    return sorted(enemies, key=lambda enemy: gap(who, enemy) if fight.line else 0)[:_MOST]


def _add_enemies(menu: QMenu, session: Session, who: Combatant) -> None:
    fight, plan = session.fight, who.plan
    if len(session.selection) > 1:
        choice(
            menu,
            "&Spread over all",
            partial(aim_at, session, session.selection, [c.id for c in open_targets(fight, who)]),
        )
    for nth, enemy in enumerate(_enemies(fight, who), 1):
        chance = (
            f" · {targeting.matchup(fight, who, plan.name, enemy).chance:.0%}"
            if plan and plan.action.strikes and targeting.can_strike(fight, who, plan.name, enemy)
            else ""
        )
        away = f"{gap(who, enemy)}′ · " if fight.line else ""
        label = f"{_numbered(nth, enemy.name)}\t{away}{enemy.hit_points} hp{chance}"
        choice(menu, label, partial(aim_at, session, session.selection, [enemy.id]))


def _add_spell_targets(menu: QMenu, session: Session, caster: Combatant, plan: Plan) -> None:
    assert plan.power
    fight, aim = session.fight, partial(aim_at, session, [caster.id])
    meant, present = aiming.meant_for(fight, caster, plan.power), aiming.candidates(fight, caster, plan.power)
    sets: dict[str, Sequence[Combatant]] = {"All of that side": meant}
    sets |= {f"Every {c.group}": [o for o in meant if o.group == c.group] for c in meant if c.group}
    for label, members in zip(keyed(sets), sets.values(), strict=True):
        if 1 < len(members) <= (plan.power.most_targets or len(members)):
            choice(menu, label, partial(aim, [c.id for c in members]))
    now = plan.action.targets(fight, caster, plan)
    is_area = fight.line and bool(plan.power.area)
    if plan.power.most_targets != 1:
        several = menu.addMenu("In the &area" if is_area else "Add or &leave out")
        for nth, each in enumerate(present[:_MOST], 1):
            toggled = [id_ for id_ in now if id_ != each.id] if each.id in now else [*now, each.id]
            tick = partial(session.play, partial(planning.tick, who=caster.id, inside=toggled))
            choice(several, _numbered(nth, each.name), tick, each.id in now).setEnabled(bool(toggled))
    menu.addSeparator()
    for nth, each in enumerate(present[:_MOST], 1):
        choice(menu, f"{_numbered(nth, each.name)}\t{each.hit_points} hp", partial(aim, [each.id]))


def add_saves(menu: QMenu, session: Session) -> None:
    for label, save in zip(keyed(map(fights.sentence, SAVE_WORDS.values())), SAVE_WORDS, strict=True):
        choice(
            menu, label, partial(session.play, partial(rulings.call_save, who=session.selection, save=save))
        )


def add_numbers(menu: QMenu, ask: Callable[[str], object]) -> None:
    for label, number in zip(
        keyed(map(fights.sentence, by_hand.NUMBERS.values())), by_hand.NUMBERS, strict=True
    ):
        choice(menu, label, partial(ask, number))


def _numbered(nth: int, name: str) -> str:
    key = _NUMBERING[nth - 1 : nth]
    return f"&{key}  {literal(name)}" if key else f"     {literal(name)}"
