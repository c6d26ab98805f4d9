"""The `tencount` command: a subcommand in the terminal, or else the window."""

import gc
import sys
from collections.abc import Sequence
lazy from multiprocessing import freeze_support

from ..core.errors import Refusal
from .terminal.arguments import SUBCOMMANDS, subcommand_parser, window_parser
lazy from .app.launch import launch
lazy from .terminal.subcommands import run


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # A frozen program starts its simulation workers by running itself again. They turn off here.
        freeze_support()
    argv = sys.argv[1:] if argv is None else argv
    try:
        # Each half is imported only when asked for: the subcommands must never load Qt.
        if argv and argv[0] in SUBCOMMANDS:
            run(subcommand_parser().parse_args(argv))
            return 0
        arguments = window_parser().parse_args(argv)
        gc.disable()  # Until the window is up: a start makes little garbage to look for.
        return launch(arguments.file, arguments.screenshot)
    except Refusal as refusal:
        print("tencount:", " ".join(str(refusal).splitlines()), file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush to it once more on the way out.
        sys.stdout = None
        return 1
    except KeyboardInterrupt:
        return 130
