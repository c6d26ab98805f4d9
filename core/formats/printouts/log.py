"""A fight's log as Markdown."""

import re
from collections.abc import Sequence
from itertools import groupby

from ...play.fight.records import Event


def log_markdown(name: str, events: Sequence[Event]) -> str:
    lines = [f"# {as_text(name)}"]
    for round_, in_round in groupby(events, key=lambda event: event.round):
        lines += ["", f"## Round {round_}", ""]
        lines += [f"- **{event.segment}** {as_text(event.text)}" for event in in_round]
    return "\n".join(lines) + "\n"


def as_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>&#|~])", r"\\\1", " ".join(text.splitlines()))
