"""What the subcommands share: the encounter and seed they are given, and the shape of their answers."""

from argparse import Namespace
from collections.abc import Generator
from contextlib import contextmanager
from random import getrandbits
from typing import Any

from msgspec.structs import replace

from ...core.errors import Malformed, Refusal
from ...core.formats.encounter.file import read_encounter
from ...core.model import Encounter, Rules
from ...core.play.fight.state import Fight
from ...core.play.scene import Scene

Result = tuple[dict[str, Any], str]
"""The same answer as data for --json, and as text for a person."""


@contextmanager
def placed(place: object) -> Generator[None]:
    """Put where it happened in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(f"{place}: {refusal}") from refusal


def given_encounter(arguments: Namespace) -> Encounter:
    """With the rules of its file, then any preset of --set, then the other settings."""
    encounter = read_encounter(arguments.encounter)
    rules = encounter.rules or Rules()
    for setting in sorted(
        arguments.set, key=lambda setting: not setting.strip().lower().startswith("preset")
    ):
        name, equals, value = setting.partition("=")
        with placed(f"--set {setting}"):
            if not equals:
                raise Malformed("Write it as NAME=VALUE.")
            rules = rules.with_setting(name, value)
    return replace(encounter, rules=rules)


def given_seed(arguments: Namespace) -> int:
    return getrandbits(48) if arguments.seed is None else arguments.seed % 2**63


def given_fight(arguments: Namespace) -> Fight:
    encounter = given_encounter(arguments)
    with placed(arguments.encounter):
        return Scene(encounter.rules or Rules()).start(encounter, given_seed(arguments))
