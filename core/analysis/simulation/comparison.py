"""One encounter under two sets of house rules."""

from collections.abc import Callable, Generator
from contextlib import closing

from msgspec.structs import replace

from ...describe.handbook import PRESET_TITLES, SETTINGS, why_idle
from ...model import Rules
from .run import Playbook, Setup, Tally, simulate

IN_FORCE = "Your rules"
_NO_BEARING = ("ac_style", "suggest")


def rule_sets(rules: Rules) -> dict[str, Rules]:
    """By title: those in force, each preset, and those in force with any one setting changed."""
    presets = {title: rules.with_preset(name) for name, title in PRESET_TITLES.items()}
    changes = {
        f"{guide.title}: {choice.title}": rules.with_setting(name, choice.value)
        for name, guide in SETTINGS.items()
        if name not in _NO_BEARING and not why_idle(rules, name)
        for choice in guide.choices
        if choice.value != getattr(rules, name)
    }
    return {IN_FORCE: rules} | presets | changes


def compare(
    setup: Setup,
    rules: tuple[Rules, Rules],
    playbook: Playbook,
    fights: int,
    seed: int,
    workers: int | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Generator[tuple[Tally, Tally]]:
    """Both running totals, which grow in step."""
    first, second = (
        simulate(replace(setup, rules=each), playbook, fights, seed, workers, cancelled) for each in rules
    )
    with closing(first), closing(second):
        yield from zip(first, second, strict=False)
