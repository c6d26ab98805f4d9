"""Turns the project into a Linux folder that needs no Python: it holds this one, and only what TenCount uses.

PyInstaller cannot do it, since it needs a shared libpython, which conda-forge's Python 3.15 lacks.
"""

import re
import shutil
import sys
import sysconfig
from pathlib import Path

import freeze
from frozen.pruning import QT_MODULES, UNUSED_MODULES, USED_DATA, wanted
from tools import HERE, WORK, fresh, output, run

_PYTHON = Path(sys.base_prefix).resolve()
_STANDARD = Path(sysconfig.get_path("stdlib"))
# PyInstaller leaves these out by itself, since nothing imports them.
_NEVER_IMPORTED = re.compile(
    r"(site-packages|config-.*|idlelib|ensurepip|venv|turtledemo|pydoc_data|_pyrepl|profiling/sampling|numpy/_pyinstaller)/"
    r"|(packaging|QtPy)[-/]"
    r"|lib-dynload/(_?xx|_test|_ctypes_test|_curses|_tkinter|_dbm|_remote_debugging)"
    r"|(.*/)?(tests?|include)/|.*\.(pyi|pxd|a|h)$"
    rf"|PySide6/(?!__init__|_config|_git|support/|libpyside6\.|Qt/(lib/lib(Qt6|icu)|plugins/)|Qt({'|'.join(QT_MODULES)})\.)"
)
# The rest of a Linux system's libraries must match its drivers, fonts and themes, so they are not shipped.
_OFTEN_MISSING = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")


def made() -> Path:
    """As `freeze.freeze` returns: the program in TenCount/, and its icons in icons/."""
    stage = WORK / "native"
    python = freeze.environment(stage)
    folder = fresh(stage / "made")
    program = fresh(folder / "TenCount")
    run(python, HERE / "frozen/icons.py", folder / "icons")
    run(python, HERE / "frozen/notices.py", program / "Licenses.txt")
    run("cc", "-O2", "-s", "-o", program / "tencount", HERE / "templates/launcher.c")
    standard = _copy_python(program / "_internal")
    packages = standard / "site-packages"
    _copy_modules(stage / "python/lib" / standard.name / "site-packages", packages)
    shutil.copy(HERE / "frozen/start.py", packages)
    qt = packages / "PySide6/Qt/lib"
    for name, library in _linked_to(*qt.glob("libQt6XcbQpa.*")).items():
        if _OFTEN_MISSING.match(name):
            shutil.copy(library, qt / name)
    _keep_only_bytecode(standard)
    run(program / "_internal/bin/tencount", "-I", "-B", HERE / "frozen/import_all.py")
    return folder


def _copy_python(inside: Path) -> Path:
    """Python finds its modules and libraries from where it is. Returns the folder of its modules."""
    standard = inside / "lib" / _STANDARD.name
    _copy_modules(_STANDARD, standard)
    # The name is what a list of processes shows.
    interpreter = Path(shutil.copy(sys.executable, fresh(inside / "bin") / "tencount"))
    extensions = [path.relative_to(standard) for path in standard.glob("lib-dynload/*.so")]
    linked = _linked_to(Path(sys.executable).resolve(), *(_STANDARD / path for path in extensions))
    for name, library in linked.items():
        # libgcc must match the system's C++ library.
        if library.is_relative_to(_PYTHON) and not name.startswith("libgcc"):
            shutil.copy(library, inside / "lib" / name)
    # Debugging symbols are most of its size.
    run("strip", interpreter, *inside.glob("lib/*.so*"), *(standard / path for path in extensions))
    return standard


def _copy_modules(source: Path, destination: Path) -> None:
    for path in source.rglob("*"):
        if path.is_file() and _is_used(name := path.relative_to(source).as_posix()):
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, destination / name)


def _is_used(name: str) -> bool:
    package, _, inner = name.partition("/")
    if package in USED_DATA and not name.endswith(".py"):
        return any(Path(inner).full_match(pattern) for pattern in USED_DATA[package])
    module = name.removeprefix("lib-dynload/").replace("/", ".")
    unused = any(module.startswith(f"{each}.") for each in UNUSED_MODULES)
    return wanted(name, name) and not unused and not _NEVER_IMPORTED.match(name)


def _linked_to(*binaries: Path) -> dict[str, Path]:
    found = re.findall(r"(\S+) => (/.*) \(0x", output("ldd", *binaries))
    return {name: Path(path).resolve() for name, path in found}


def _keep_only_bytecode(folder: Path) -> None:
    """An installed program cannot store its own, and the sources would only add to the download."""
    run(sys.executable, "-m", "compileall", "-qb", "-j0", "-s", folder, folder)
    for source in folder.rglob("*.py"):
        source.unlink()
