"""The campaign's journal as Markdown: what happened, by the clock, without the blow by blow."""

from collections.abc import Iterable
from itertools import groupby

from ...play.clock import day_of, time_of_day
from ...play.fight.records import Event
from .log import as_text

_HEADINGS = ("enter",)
_JOINED = ("down", "flee", "surrender")
_KEPT = {
    "note", "trap", "haul", "loot", "xp", "level", "party", "down", "flee", "surrender", "reaction",
    "light_out", "wandering", "walk", "night", "halt", "skill", "healing", "avoid", "hungry",
}  # fmt: skip


def journal_markdown(name: str, events: Iterable[Event]) -> str:
    """Six goblins who fall together are one line."""
    lines = [f"# {as_text(name)}: journal"]
    timed = (
        (event.at, event) for event in events if event.at is not None and event.kind in {*_KEPT, *_HEADINGS}
    )
    for day, on_day in groupby(timed, key=lambda pair: day_of(pair[0])):
        lines += ["", f"## Day {day}", ""]
        for (time, kind), alike in groupby(on_day, key=lambda pair: (time_of_day(pair[0]), pair[1].kind)):
            texts = [as_text(event.text) for _, event in alike]
            for text in ["; ".join(texts)] if kind in _JOINED else texts:
                lines.append(f"- {time} **{text}**" if kind in _HEADINGS else f"- {time} {text}")
    return "\n".join(lines) + "\n"
