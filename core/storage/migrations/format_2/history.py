"""One history for all play, from the history that each fight had, with steps that start and resume them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from msgspec.msgpack import decode, encode

from ...tables import Changes
from ..contents import Progress, Step, reporting
from .parts import CURRENT, PARTYS_FIGHT, Parts

PREP, PLAY = 0, 1
_FIGHTS_WITH_UNDO = 10


@dataclass
class _Start(Step):
    """It makes the fight's parts, which are known only once all that came later has been undone."""


def merged_steps(old: list[Step], parts: Parts, progress: Progress) -> list[Step]:
    steps = [
        step if step.history == PREP else replace(step, history=PLAY, fight=step.history) for step in old
    ]
    kept, current = _fights_with_undo(steps, parts), parts.read(CURRENT)
    logs: list[Step] = []
    done: list[Step] = []
    for step in steps:
        if step.undone:
            continue
        if step.changes is not None and (step.history == PREP or step.fight in kept):
            done.append(step)
        else:
            logs.append(replace(step, changes=None))
    # Undo stops at the first step that it cannot take, so all such steps go before the others.
    started = (set(parts.fights) - kept) | {step.fight for step in logs if step.history == PLAY}
    openings = [replace(_start(fight, parts), changes=None) for fight in parts.fights if fight in started]
    done = _with_turns(done, parts, kept, sorted(kept - started))
    to_redo = [step for step in steps if step.undone and (step.history == PREP or step.fight == current)]
    for history in (PREP, PLAY):
        _convert([step for step in to_redo if step.history == history], parts, undo=False)
    _convert(reporting(done[::-1], progress), parts, undo=True)
    return [*openings, *logs, *done, *to_redo]


def _convert(steps: Iterable[Step], parts: Parts, undo: bool) -> None:
    """From the present outwards, since what a part becomes depends on others as they then were."""
    present = dict(parts.old)
    for step in steps:
        if step.changes is not None:
            made = _parts_of(step.fight, parts) if isinstance(step, _Start) else {}
            step.changes = parts.travel(step.changes | made, undo)
    parts.old = present


def _fights_with_undo(steps: list[Step], parts: Parts) -> set[int]:
    """A deleted fight has none, since undo cannot bring it to the table."""
    played = {fight: card["played"] for fight in parts.fights if (card := parts.read(f"card/{fight}"))}
    latest = sorted(played, key=lambda fight: (played[fight], fight))[-_FIGHTS_WITH_UNDO:]
    with_steps = {step.fight for step in steps if step.changes is not None}
    return {parts.read(CURRENT), *latest, *(with_steps & played.keys())}


def _with_turns(done: list[Step], parts: Parts, kept: set[int], unstarted: list[int]) -> list[Step]:
    table = _Table(parts, unstarted)
    for step in done:
        if (fight := step.fight or _whose_rules(step)) in kept:
            table.bring(fight)
        table.steps.append(step)
    table.start_through(parts.fights[-1])
    table.bring(parts.read(CURRENT))
    parts.old |= table.holds
    return table.steps


class _Table:
    """Makes the steps that start and resume fights, which format 1 did not record."""

    def __init__(self, parts: Parts, unstarted: list[int]) -> None:
        self.steps: list[Step] = []
        self.holds: dict[str, bytes] = {}
        self._parts = parts
        self._unstarted = unstarted

    def bring(self, fight: int) -> None:
        self.start_through(fight)
        if self.holds.get(CURRENT) != encode(fight):
            self._turn(Step(PLAY, False, f"Resume {_name(fight, self._parts)}", b"", None, fight))

    def start_through(self, fight: int) -> None:
        """Fights were started in the order of their ids."""
        while self._unstarted and self._unstarted[0] <= fight:
            self._turn(_start(self._unstarted.pop(0), self._parts))

    def _turn(self, step: Step) -> None:
        """The first cannot be undone, since there is no fight to go back to."""
        keys = [CURRENT] if self._parts.is_from_file(step.fight) else [CURRENT, PARTYS_FIGHT]
        if left := self.holds.get(CURRENT):
            step.changes = {key: (self.holds.get(key), encode(step.fight)) for key in keys}
            # With both cards in it, the step cannot be taken while either fight is deleted.
            for card in (f"card/{decode(left)}", f"card/{step.fight}"):
                step.changes[card] = (self._parts.old[card], self._parts.old[card])
        self.holds |= dict.fromkeys(keys, encode(step.fight))
        self.steps.append(step)


def _whose_rules(step: Step) -> int:
    """Prep changes the rules of a fight from a file only while it is at the table."""
    return next((int(key.split("/")[1]) for key in step.changes or () if key.startswith("fight/")), 0)


def _start(fight: int, parts: Parts) -> Step:
    return _Start(
        PLAY, False, f"Start {_name(fight, parts)}", parts.old[f"fight/{fight}/opening"], None, fight
    )


def _name(fight: int, parts: Parts) -> str:
    return parts.read(f"fight/{fight}/record")["name"]


def _parts_of(fight: int, parts: Parts) -> Changes:
    own = (key for key in parts.old if key.startswith(f"fight/{fight}/") or key == f"card/{fight}")
    return {key: (None, parts.old[key]) for key in own}
