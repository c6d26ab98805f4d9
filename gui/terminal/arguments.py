"""The command line's grammar."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn
lazy from importlib import metadata

from ...core.errors import Malformed

SUBCOMMANDS = {
    "sheet": "load, movement, initiative and AC of everyone in an encounter, with reasons",
    "play": "run a script of table commands on an encounter",
    "log": "the current fight of a campaign",
    "odds": "the exact odds of one attack",
    "simulate": "play an encounter many times",
    "import": "read stat blocks, a spreadsheet or Foundry actors",
}


def version() -> str:
    return metadata.version("tencount")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Malformed(f"{message}. See {self.prog} --help.")


class _ShowVersion(argparse.Action):
    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: str | Sequence[Any] | None,
        option_string: str | None = None,
    ) -> NoReturn:
        print("TenCount", version())
        parser.exit()


def window_parser() -> argparse.ArgumentParser:
    listed = "\n".join(f"  {name:<10}{does}" for name, does in SUBCOMMANDS.items())
    parser = _Parser(
        prog="tencount",
        description="An encounter manager for B/X D&D. With no subcommand it opens the window.",
        epilog=f"subcommands, each with its own --help:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a campaign, or an encounter file to play"
    )
    parser.add_argument(
        "--screenshot", type=Path, metavar="OUT.png", help="save the window's picture and exit"
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    return parser


def subcommand_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tencount")
    subparsers = parser.add_subparsers(dest="subcommand")
    parsers = {name: subparsers.add_parser(name, description=does) for name, does in SUBCOMMANDS.items()}
    for name, each in parsers.items():
        each.add_argument("--json", action="store_true", help="print JSON")
        if name not in ("log", "import"):
            each.add_argument("encounter", type=Path, metavar="ENCOUNTER")
            each.add_argument(
                "--set", action="append", default=[], metavar="NAME=VALUE", help="a setting, or preset"
            )
            each.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same dice")
    parsers["play"].add_argument(
        "script", type=Path, metavar="SCRIPT", help="one command a line; - is standard input"
    )
    parsers["log"].add_argument(
        "campaign", type=Path, nargs="?", metavar="CAMPAIGN", help="the last open, if not given"
    )
    parsers["odds"].add_argument("who", metavar="WHO")
    parsers["odds"].add_argument("target", metavar="TARGET")
    parsers["odds"].add_argument("--with", dest="weapon", metavar="WEAPON")
    _add_simulation_options(parsers["simulate"])
    parsers["import"].add_argument("file", type=Path, metavar="FILE")
    parsers["import"].add_argument(
        "--into", type=Path, metavar="CAMPAIGN", help="add what is found to this campaign"
    )
    return parser


def _add_simulation_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fights", type=int, default=10_000, metavar="N", help="10,000 if not given")
    parser.add_argument("--workers", type=int, metavar="N", help="processes; one a core if not given")
    parser.add_argument(
        "--targets",
        choices=("random", "spread", "weakest", "casters"),
        default="random",
        help="whom to attack",
    )
    parser.add_argument("--no-spells", action="store_true", help="nobody casts")
    parser.add_argument(
        "--area", type=int, metavar="N", help="the most that an area spell catches; 10 if not given"
    )
    parser.add_argument("--surprise", action="store_true", help="roll for surprise")
    parser.add_argument("--retreat", action="store_true", help="the party retreats at half strength")
