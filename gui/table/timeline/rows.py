"""What each row of the timeline says. Like monsters fold into one row until they differ."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Set
from itertools import groupby
from math import inf
from typing import Literal, NamedTuple

from ....core.analysis.exact.odds import break_chance
from ....core.describe import fights, for_players
from ....core.describe import numbers as wording
from ....core.describe.expedition import light_left
from ....core.play.clock import A_TURN, tick
from ....core.play.expedition import lights, party
from ....core.play.fight.records import FOES, PARTY
from ....core.play.fight.state import Combatant, Fight, Plan
from ....core.play.fight.targeting import threats
from ....core.rules.load.schemes import UNBURDENED
from ...widgets.painter import feet

Fold = list[Combatant]
Style = Literal["plan", "done", "missed", "ghost", "preview"]


class Bar(NamedTuple):
    starts: int
    lands: int
    """Segments, counted on below 1 into the next round."""
    label: str
    style: Style
    spell: bool = False
    warning: str | None = None
    """The words, if any, beside a warning sign."""


class Span(NamedTuple):
    """A light or an effect, from now until it ends."""

    turns: float
    label: str
    light: bool = False


class Row(NamedTuple):
    side: int
    name: str
    kind: str = ""
    hp: str = ""
    health: float | None = None
    ac: str = ""
    pi: str = ""
    pi_mark: int | None = None
    bars: tuple[Bar, ...] = ()
    note: str = ""
    endings: tuple[int, ...] = ()
    """The segments on which conditions end."""
    out: bool = False
    hidden: bool = False
    spans: tuple[Span, ...] = ()


def folds(fight: Fight, seated: Sequence[Combatant], unfolded: Set[str] = frozenset()) -> list[Fold]:
    """The party in seating order, then the foes in the order they came, with the fallen of a group last."""
    foes = [c for c in fight.combatants if c.side == FOES and c.status != "absent"]
    alike: dict[Hashable, Fold] = {}
    for c in (*seated, *foes):
        alike.setdefault(_likeness(c) if c.group and c.group not in unfolded else c.id, []).append(c)
    heads: dict[Hashable, int] = {}
    for fold in alike.values():
        heads.setdefault((fold[0].side, fold[0].group or fold[0].id), len(heads))
    return sorted(alike.values(), key=lambda f: (heads[f[0].side, f[0].group or f[0].id], not f[0].stands))


def fold_name(fold: Fold) -> str:
    """For example "Goblin 1–4, 7"."""
    numbers = [c.name.rpartition(" ")[2] for c in fold]
    if len(fold) == 1 or not all(number.isdecimal() for number in numbers):
        return fold[0].name if len(fold) == 1 else fold[0].group
    runs = [
        [n for _, n in run]
        for _, run in groupby(enumerate(map(int, numbers)), key=lambda pair: pair[1] - pair[0])
    ]
    return f"{fold[0].group} " + ", ".join(
        f"{run[0]}–{run[-1]}" if len(run) > 1 else f"{run[0]}" for run in runs
    )


def row_of(fight: Fight, fold: Fold) -> Row:
    row = _in_the_count(fight, fold)
    return row if fight.is_counting else _between_fights(fight, fold[0], row)


def _between_fights(fight: Fight, who: Combatant, row: Row) -> Row:
    now, timed = party.present(fight), [each for each in who.conditions if each.ends is not None]
    spans = [Span(((each.ends or 0) - now) / A_TURN, fights.lasting(fight, each)) for each in timed]
    spans += [
        Span(light.turns_left if fight.rules.lights else inf, light_left(fight, light), light=True)
        for light in lights.burning(fight, [who.id])
    ]
    untimed = " · ".join(each.name for each in who.conditions if each.ends is None)
    return row._replace(
        pi="",
        pi_mark=None,
        bars=(),
        endings=(),
        note=row.note if row.out else untimed,
        spans=tuple(sorted(spans)) if who.hp > 0 else (),
    )


def _in_the_count(fight: Fight, fold: Fold) -> Row:
    first = fold[0]
    if not first.stands:
        hp = "" if first.is_fallen else _hit_points(fold)
        return Row(first.side, fold_name(fold), _kind(fold), hp, note=fights.doing(fight, first), out=True)
    pis = {c.pi for c in fold}
    plan = plan_bar(fight, fold, first.plan, "plan") if first.plan and first.plan.lands is not None else None
    return Row(
        first.side,
        fold_name(fold),
        _kind(fold),
        _hit_points(fold),
        sum(c.hit_points for c in fold) / sum(c.creature.max_hp for c in fold),
        wording.ac_pair(first.profile),
        "" if first.pi is None else str(first.pi).replace("-", "−") if len(pis) == 1 else "≤1",
        first.pi if first.pi and first.pi > 0 and not plan and not (fight.order.is_done(first)) else None,
        (*_traces(fold), *([_warned(fight, fold, plan)] if plan else ())),
        _note(fight, first, planned=plan is not None),
        tuple(fight.began + tick(fight.round, 0) - c.ends for c in first.conditions if c.ends is not None),
        hidden=first.hidden,
    )


def plan_bar(fight: Fight, fold: Fold, plan: Plan, style: Style) -> Bar:
    first, lands = fold[0], plan.lands or 0
    planned = [(c, c.plan) for c in fold if c.plan] if plan is first.plan else [(first, plan)]
    targets = list(dict.fromkeys(id_ for c, each in planned for id_ in each.action.targets(fight, c, each)))
    if targets == [first.id] and not plan.targets:
        targets = []
    starts = plan.starts if plan.action.casts else fight.order.waits_from(first, lands)
    return Bar(starts, lands, fights.aimed(fight, plan, targets), style, plan.action.casts)


def public_rows(fight: Fight, seated: Sequence[Combatant]) -> list[Row]:
    """For the players: their own rows, and of the foes only who is in sight."""
    own = [fold for fold in folds(fight, seated) if fold[0].side == PARTY and for_players.is_seen(fold[0])]
    foes = [Row(FOES, seen.name, note=seen.note, out=seen.out) for seen in for_players.foes_in_sight(fight)]
    return [*(_as_players_see(fight, fold) for fold in own), *foes]


def _as_players_see(fight: Fight, fold: Fold) -> Row:
    row, first = row_of(fight, fold), fold[0]
    if not first.plan:
        return row
    bars = [bar for bar in row.bars if bar.style != "plan"]
    pi_mark = first.pi if first.pi and first.pi > 0 else None
    if plan := for_players.declared(first):
        label, pi_mark = for_players.plan_seen(fight, plan), None
        bars += [bar._replace(label=label, warning=None) for bar in row.bars if bar.style == "plan"]
    return row._replace(bars=tuple(bars), pi_mark=pi_mark, note=" · ".join(fights.borne(fight, first)))


def _likeness(c: Combatant) -> Hashable:
    if not c.stands:
        return c.side, c.group, c.status, c.hidden, c.arrives
    if c.hp < c.creature.max_hp:
        return c.id
    # Whether they hit or missed, those with no time left are done alike.
    pi = max(c.pi, 1) if c.pi is not None and c.acted else c.pi
    plan = c.plan and (c.plan.kind, c.plan.name, c.plan.lands, c.plan.routine)
    return c.side, c.group, c.profile, c.conditions, c.hidden, c.waiting, c.flight, pi, plan


def _kind(fold: Fold) -> str:
    first = fold[0]
    profile = first.profile
    if first.creature.character_class:
        slowed = f" · {feet(profile.movement)}" if profile.movement != UNBURDENED else ""
        return fights.kind_of(first.creature) + slowed
    arms = ", ".join(strike.name for strike in profile.strikes.values() if not strike.improvised)
    return " · ".join(
        filter(None, (f"×{len(fold)}" * (len(fold) > 1), arms or fights.kind_of(first.creature)))
    )


def _hit_points(fold: Fold) -> str:
    points = [c.hit_points for c in fold]
    if len(fold) == 1:
        return f"{points[0]}/{fold[0].creature.max_hp}"
    if len(set(points)) == 1:
        return f"{points[0]} each"
    return " ".join(map(str, points)) if len(fold) <= 6 else f"{min(points)} to {max(points)}"


def _traces(fold: Fold) -> Iterable[Bar]:
    marks = Counter(mark for c in fold for mark in c.marks)
    for place in dict.fromkeys((m.label, m.starts, m.lands, m.outcome == "ghost", m.spell) for m in marks):
        label, starts, lands, ghost, spell = place
        done = sum(n for m, n in marks.items() if (m.label, m.lands, m.outcome) == (label, lands, "done"))
        style = "ghost" if ghost else "done" if done else "missed"
        yield Bar(starts, lands, fights.sentence(label), style, spell)


def _warned(fight: Fight, fold: Fold, bar: Bar) -> Bar:
    """A cast window that attacks fall inside is marked, and so are those attacks."""
    if bar.spell and (chance := break_chance(fight, fold[0])) is not None:
        return bar._replace(warning=f"{chance:.0%} risk")
    aimed_at = {
        fight.combatants[id_] for c in fold if c.plan and c.plan.action.strikes for id_ in c.plan.targets
    }
    breaks = any(attacker in fold for target in aimed_at for attacker in threats(fight, target))
    return bar._replace(warning="" if breaks else None)


def _note(fight: Fight, who: Combatant, planned: bool) -> str:
    quiet = (
        planned or who.profile.stopped or (who.pi is None and not (who.plan or who.flight or who.running))
    ) and not who.is_falling
    state = fights.second_best(who) if quiet else fights.doing(fight, who)
    return " · ".join(filter(None, (*fights.borne(fight, who), state)))
