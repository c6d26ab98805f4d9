"""A file of house rules to share. It is an encounter file with nobody in it, so either kind can be loaded."""

from pathlib import Path

from ...model import Encounter, Rules
from ..text import read_text
from .file import parse_encounter, write_encounter
from .source import read_toml


def read_rule_file(path: Path) -> Rules:
    return parse_rule_file(read_text(path), path.name)


def parse_rule_file(text: str, source_name: str) -> Rules:
    root = read_toml(text, source_name)
    # An encounter without [rules] is played by the defaults. Loading those would pass for success.
    has_rules = any(key.strip().lower() == "rules" for key in root.pairs())
    if not has_rules or not (rules := parse_encounter(text, source_name).rules):
        raise root.refuse("There are no house rules in this file: it has no [rules] section.")
    return rules


def write_rule_file(rules: Rules) -> str:
    """The nearest preset, the settings that differ from it, and the figures that differ from the standard."""
    return write_encounter(Encounter("House rules", rules=rules))
