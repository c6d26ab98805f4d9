"""Builds TenCount's installers into dist/. It needs uv; docs/packaging.md has the rest."""

import argparse
import subprocess
import sys

import linux
import macos
import windows
from tools import DIST

# What builds each, the systems that it can be built on, and the megabytes that a download may take.
TARGETS = {
    "linux": (linux.build, ("linux",), 60),
    "windows": (windows.build, ("win32", "linux"), 50),
    "macos": (macos.build, ("darwin",), None),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=TARGETS)
    system = parser.parse_args().system
    build, hosts, limit = TARGETS[system]
    if sys.platform not in hosts:
        sys.exit(f"The {system} package cannot be built on this system.")
    DIST.mkdir(exist_ok=True)
    for package in build():
        megabytes = package.stat().st_size / 1e6
        print(f"{package}: {megabytes:.1f} MB")
        if limit and megabytes > limit:
            sys.exit(f"That is over the limit of {limit} MB.")


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        sys.exit(f"The build failed: {error}")
