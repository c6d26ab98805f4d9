"""Runs a subcommand, importing only the module that it needs."""

import json
import sys
from argparse import Namespace

from .given import Result
lazy from . import fights
lazy from .importing import import_
lazy from .odds import odds
lazy from .simulate import simulate


def run(arguments: Namespace) -> None:
    data, text = _result(arguments)
    # A console that cannot show an arrow or a name still gets the rest.
    encoding = sys.stdout.encoding or "utf-8"
    shown = (
        json.dumps(data, indent=1) if arguments.json else text.encode(encoding, "replace").decode(encoding)
    )
    print(shown, flush=True)


def _result(arguments: Namespace) -> Result:
    name = arguments.subcommand
    if name == "import":
        return import_(arguments)
    if name == "simulate":
        return simulate(arguments)
    if name == "odds":
        return odds(arguments)
    return {"sheet": fights.sheet, "play": fights.play, "log": fights.log}[name](arguments)
