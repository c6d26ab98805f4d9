"""A quick look at an installed TenCount, on any system: it shows the sample and simulates on workers."""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT, VERSION, output

# An empty window compresses to a few kilobytes, and the sample fight to about a hundred.
_LEAST_BYTES = 30_000


def main(program: Path) -> None:
    # Outside the checkout and with no campaign yet, so that only what was installed can be found.
    with TemporaryDirectory() as folder:
        environment = os.environ | {"TENCOUNT_HOME": folder}

        def tencount(*arguments: str | Path) -> str:
            return output(program, *arguments, cwd=folder, env=environment, timeout=180)

        if VERSION not in tencount("--version"):
            sys.exit(f"{program} is not version {VERSION}.")
        tencount("--screenshot", picture := Path(folder, "sample.png"))
        if picture.stat().st_size < _LEAST_BYTES:
            sys.exit(f"The window of {program} is blank.")
        sample = ROOT / "resources/sample/guard-post.toml"
        if json.loads(tencount("simulate", sample, "--fights=400", "--workers=2", "--json"))["fights"] != 400:
            sys.exit(f"{program} did not play every fight.")
    print(f"{program} opens the sample and simulates it.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
