"""One history for all play, from the history that each fight had, with steps that start and resume them."""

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
    """`parts` is left at the present."""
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
    to_redo = [step for step in steps if step.undone and step.fight in (0, current)]
    present = dict(parts.old)
    for history in (PREP, PLAY):
        for step in to_redo:
            if step.history == history and step.changes:
                step.changes = parts.travel(step.changes, undo=False)
        parts.old = dict(present)
    for step in reporting(done[::-1], progress):
        if step.changes is not None:
            made = _parts_of(step.fight, parts) if isinstance(step, _Start) else {}
            step.changes = parts.travel(step.changes | made, undo=True)
    parts.old = present
    return [*openings, *logs, *done, *to_redo]


def _fights_with_undo(steps: list[Step], parts: Parts) -> set[int]:
    """A deleted fight has none, since undo cannot bring it to the table."""
    played = {fight: card["played"] for fight in parts.fights if (card := parts.read(f"card/{fight}"))}
    latest = sorted(played, key=lambda fight: (played[fight], fight))[-_FIGHTS_WITH_UNDO:]
    with_steps = {step.fight for step in steps if step.changes is not None}
    return {parts.read(CURRENT), *latest, *(with_steps & played.keys())}


def _with_turns(done: list[Step], parts: Parts, kept: set[int], unstarted: list[int]) -> list[Step]:
    """Format 1 did not record them, but fights were started in the order of their ids."""
    steps: list[Step] = []
    table: dict[str, bytes] = {}

    def turn_to(fight: int, step: Step) -> None:
        becomes = dict.fromkeys(
            [CURRENT] if parts.is_from_file(fight) else [CURRENT, PARTYS_FIGHT], encode(fight)
        )
        if CURRENT in table:
            step.changes = {key: (table.get(key), body) for key, body in becomes.items()}
            # With both cards in it, the step cannot be taken while either fight is deleted.
            for card in (f"card/{decode(table[CURRENT])}", f"card/{fight}"):
                step.changes[card] = (parts.old[card], parts.old[card])
        table.update(becomes)
        steps.append(step)

    def start_through(fight: int) -> None:
        while unstarted and unstarted[0] <= fight:
            turn_to(unstarted[0], _start(unstarted.pop(0), parts))

    def bring(fight: int) -> None:
        start_through(fight)
        if table.get(CURRENT) != encode(fight):
            turn_to(fight, Step(PLAY, False, f"Resume {_name(fight, parts)}", b"", None, fight))

    for step in done:
        if (fight := step.fight or _whose_rules(step)) in kept:
            bring(fight)
        steps.append(step)
    start_through(parts.fights[-1])
    bring(parts.read(CURRENT))
    if PARTYS_FIGHT in table:
        parts.old[PARTYS_FIGHT] = table[PARTYS_FIGHT]
    return steps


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
