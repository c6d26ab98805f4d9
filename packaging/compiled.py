"""Checks and builds the modules that pyproject.toml lists under [tool.tencount.compiled]."""

import argparse
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import freeze
from tools import PROJECT, ROOT, run


def sources() -> list[Path]:
    """From the project's root."""
    listed = PROJECT["tool"]["tencount"]["compiled"]
    found: set[Path] = set()
    for pattern in listed["include"]:
        if not (matches := {path.relative_to(ROOT) for path in ROOT.glob(pattern) if path.suffix == ".py"}):
            sys.exit(f"pyproject.toml lists {pattern} as compiled, and there is no such module.")
        found |= matches
    return sorted(path for path in found if not any(map(path.full_match, listed["exclude"])))


def expect_in(folder: Path) -> None:
    """An install with no compiler is plain without a word, so a package has to be looked into."""
    built = [path for path in folder.rglob("*") if path.suffix in (".so", ".pyd")]
    stems = [path.with_name(path.name.partition(".")[0]).as_posix() for path in built]
    for source in sources():
        if not any(stem.endswith(f"/tencount/{source.with_suffix('').as_posix()}") for stem in stems):
            sys.exit(f"{source} is not compiled in {folder}. A package needs a C compiler.")


def check() -> None:
    """Everything that mypyc would say, in surroundings like a build's, without waiting for the C compiler."""
    needs = [f"--with={requirement}" for requirement in PROJECT["build-system"]["requires"]]
    surroundings = ("--quiet", "--isolated", "--no-project", "--python", sys.executable, *needs)
    run("uv", "run", *surroundings, "setup.py", "--quiet", "check", cwd=ROOT)
    if structs := [name for source in sources() for name in _structs_in(source)]:
        sys.exit(f"mypyc would drop the fields and options of these Structs: {', '.join(structs)}")
    print(f"mypyc accepts the {len(sources())} modules.")


def _structs_in(source: Path) -> list[str]:
    module = import_module(".".join(("tencount", *source.with_suffix("").parts)))
    return [
        f"{module.__name__}.{name}"
        for name, value in vars(module).copy().items()
        if hasattr(value, "__struct_fields__") and value.__module__ == module.__name__
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("check", help="type-check them as mypyc does")
    venv = commands.add_parser("venv", help="install a compiled wheel and the test tools in FOLDER/python")
    venv.add_argument("folder", type=Path)
    commands.add_parser("expect", help="fail unless they are compiled in FOLDER").add_argument(
        "folder", type=Path
    )
    arguments = parser.parse_args()
    if arguments.command == "check":
        check()
        return
    if arguments.command == "venv":
        print(freeze.environment(arguments.folder.resolve(), "--group", "dev"))
    expect_in(arguments.folder)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
