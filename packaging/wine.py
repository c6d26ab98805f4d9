"""Windows on Linux: Debian 13's wine 10, since Debian 12's wine 8 cannot open a Qt 6 window."""

import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import freeze
from debian import Debian
from tools import ROOT, WORK, Word, apt_install, fresh, output, run

_FOLDER = WORK / "wine"
_PYTHON = "3.14"
"""The newest that conda-forge has for Windows. A build on Windows itself uses the project's own."""
_NO_PROMPTS = "mscoree,mshtml=;winemenubuilder.exe=d;winedbg.exe=d"


@dataclass(frozen=True)
class Wine:
    debian: Debian
    prefix: Path
    user: str

    @classmethod
    def booted(cls, name: str, user: str) -> Wine:
        """A Windows of its own, with nothing installed."""
        debian = Debian.minimal("trixie", _FOLDER / "debian")
        if not (debian.root / "usr/lib/wine/wine64").exists():
            debian.apt("update")
            debian.apt("install", "wine", "wine64", "fonts-dejavu-core", "fonts-liberation")
        wine = cls(debian, fresh(debian.root / name), user)
        run(*wine.command("wineboot", "--init", WINEDLLOVERRIDES=_NO_PROMPTS), stderr=subprocess.DEVNULL)
        wine.settle()
        # numpy calls functions that wine's C runtime lacks, so Microsoft's takes its place.
        (wine.system / "ucrtbase.dll").unlink()
        shutil.copy(_windows_python() / "ucrtbase.dll", wine.system)
        wine._add_icu()
        # Qt would hand the screen's colour profile to a function that wine lacks, and find no screen.
        shutil.rmtree(wine.system / "spool/drivers/color")
        return wine

    @property
    def system(self) -> Path:
        return self.prefix / "drive_c/windows/system32"

    def command(self, *command: Word, **environment: str) -> list[Word]:
        usual = {
            "USER": self.user,
            "WINEPREFIX": self.debian.inside(self.prefix),
            "WINEDEBUG": "-all",
            "XDG_RUNTIME_DIR": "/tmp",
            "WINEDLLOVERRIDES": f"{_NO_PROMPTS};ucrtbase=n,b",
        }
        return self.debian.command(*command, **usual | environment)

    def settle(self) -> None:
        """Wait until every Windows program has ended, and the registry is on disk."""
        run(*self.command("wineserver", "--wait"))

    def _add_icu(self) -> None:
        """Qt uses the icuuc.dll that is part of Windows and not of wine. This one forwards to conda-forge's."""
        apt_install("binutils-mingw-w64-x86-64")
        libraries = _from_conda("icu", "--no-deps") / "Library/bin"
        real = next(libraries.glob("icuuc[0-9]*.dll"))
        number = real.stem.removeprefix("icuuc")
        for library in (real, libraries / f"icudt{number}.dll"):
            shutil.copy(library, self.system)
        exports = output("x86_64-w64-mingw32-objdump", "-p", real)
        names = sorted(set(re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{number}\b", exports)))
        forwards = "".join(f"{name} = {real.stem}.{name}_{number}\n" for name in names)
        (listing := _FOLDER / "icuuc.def").write_text(f"LIBRARY icuuc.dll\nEXPORTS\n{forwards}")
        run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", self.system / "icuuc.dll", listing)


def frozen() -> Path:
    """As `freeze.natively` would on Windows."""
    wine = Wine.booted("building", "builder")
    stage = wine.prefix / "drive_c/stage"
    # conda puts pip in lib/, which Windows cannot tell from Lib/.
    shutil.copytree(_windows_python(), stage / "python", ignore=_unix_folders)
    windows = ("--python-platform", "windows", "--python-version", _PYTHON)
    packages = stage / "python/Lib/site-packages"
    freeze.install(_wheel(stage), *windows, *freeze.PYINSTALLER, "--target", packages)

    def python(*arguments: str) -> None:
        command = ("env", "-C", wine.debian.inside(stage), "wine", "python/python.exe", *arguments)
        path = r"C:\stage\python;C:\stage\python\Library\bin"
        # Python under wine fails to start unless its streams are pipes.
        done = subprocess.run(wine.command(*command, WINEPATH=path), input=b"", capture_output=True)
        print((done.stdout + done.stderr).decode(errors="replace"), end="")
        done.check_returncode()

    return freeze.freeze(stage, python)


def _wheel(stage: Path) -> Path:
    """Compiled on this system by mingw, against the Windows Python."""
    apt_install("gcc-mingw-w64-x86-64-win32")
    python, compiler = stage / "python", "x86_64-w64-mingw32-gcc"
    return freeze.wheel(
        stage,
        _for_older_python(stage / "project"),
        *("--python", _PYTHON, "--config-setting=--build-option=--plat-name=win_amd64"),
        CC=compiler,
        CFLAGS=shlex.join(["-w", "-DMS_WIN64", "-DNDEBUG", f"-I{python / 'include'}"]),
        LDSHARED=shlex.join([compiler, "-shared", "-s", "-static-libgcc", str(_python_dll(python))]),
        SETUPTOOLS_EXT_SUFFIX=".pyd",
    )


def _python_dll(python: Path) -> Path:
    return python / f"python{_PYTHON.replace('.', '')}.dll"


def _for_older_python(copy: Path) -> Path:
    """The project with no `lazy` before its imports, which is all that it takes from Python 3.15."""
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "dist", "tests", "*.egg-info"))
    for source in copy.rglob("*.py"):
        _replace(source, r"^(\s*)lazy (?=import |from )", r"\1")
    _replace(copy / "pyproject.toml", r"^requires-python = .*", f'requires-python = ">={_PYTHON}"')
    return copy


def _replace(file: Path, pattern: str, replacement: str) -> None:
    file.write_text(re.sub(pattern, replacement, file.read_text("utf-8"), flags=re.MULTILINE), "utf-8")


def _unix_folders(folder: str, names: list[str]) -> list[str]:
    return ["lib", "bin"] if "python.exe" in names and "Lib" in names else []


def _windows_python() -> Path:
    return _from_conda(f"python={_PYTHON}")


def _from_conda(package: str, *options: str) -> Path:
    folder = _FOLDER / package.replace("=", "-")
    if not any(folder.glob(f"conda-meta/{folder.name}*.json")):
        where = ("--prefix", folder, "--platform", "win-64", "--channel", "conda-forge")
        run("micromamba", "create", "--yes", "--quiet", *where, *options, package)
    return folder
