"""The computers that the checks install on. Each starts clean, with a user whose name has accents."""

import re
import shutil
import subprocess
from abc import ABC, abstractmethod
from pathlib import Path

import linux
import windows
from debian import Debian
from screen import PATIENCE, Screen, expect, wait_for
from tools import VERSION, WORK, Word, run
from wine import Wine

USER = "Zoë Müller"


class Computer(ABC):
    debian: Debian
    home: Path
    data: Path
    """Where TenCount keeps the first campaign and the settings."""
    program: Path

    @abstractmethod
    def install(self) -> None: ...

    @abstractmethod
    def uninstall(self) -> None: ...

    @abstractmethod
    def start_from_menu(self) -> None: ...

    @abstractmethod
    def double_click(self, file: Path) -> None: ...

    @abstractmethod
    def installed_files(self) -> set[Path]:
        """Everything in the places that an installer may write to."""

    @abstractmethod
    def _command(self, *arguments: Word) -> list[Word]:
        """The installed program, with these arguments."""

    def tencount(self, *arguments: Word) -> subprocess.CompletedProcess[str]:
        command = self._command(*arguments)
        return subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=PATIENCE)

    def processes(self) -> list[str]:
        """The command lines of TenCount's."""
        found: list[str] = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if (process / "root").samefile(self.debian.root):
                    found.append((process / "cmdline").read_text(errors="replace"))
            except OSError:
                continue
        return [line for line in found if re.match(r"[^\0]*tencount(\.exe)?\0", line, re.IGNORECASE)]


class MinimalDebian(Computer):
    def __init__(self, screen: Screen) -> None:
        pristine = Debian.minimal("bookworm", WORK / "check-linux" / "debian")
        pristine.apt("update")
        self.debian, self._display = Debian(pristine.root.with_name("computer")), screen.display
        shutil.rmtree(self.debian.root, ignore_errors=True)
        run("cp", "-a", pristine.root, self.debian.root)
        self.home = self.debian.root / "home" / USER
        self.data = self.home / ".local/share/TenCount"
        self.program = self.debian.root / "usr/lib/tencount"
        run(*self.debian.command("useradd", "--create-home", "--home-dir", f"/home/{USER}", "dm"))

    def install(self) -> None:
        shutil.copy(linux.deb(), self.debian.root / "tmp/package.deb")
        self.debian.apt("install", "--reinstall", "/tmp/package.deb")
        expect(not any(self.debian.root.glob("usr/bin/python*")), "a system with no Python")

    def uninstall(self) -> None:
        self.debian.apt("purge", "tencount")

    def start_from_menu(self) -> None:
        entry = (self.debian.root / "usr/share/applications/tencount.desktop").read_text()
        subprocess.Popen(self._as_user(*re.findall(r"^Exec=(\S+)", entry, re.MULTILINE)))

    def double_click(self, file: Path) -> None:
        # What a desktop opens files with. It comes only now, so that it hides no missing dependency.
        self.debian.apt("install", "libglib2.0-bin", "shared-mime-info", "desktop-file-utils")
        run(*self.debian.command("chown", "-R", "dm:", self.debian.inside(self.home)))
        subprocess.Popen(self._as_user("gio", "open", file))

    def installed_files(self) -> set[Path]:
        return {path for top in ("usr", "etc", "opt") for path in (self.debian.root / top).rglob("*")}

    def _command(self, *arguments: Word) -> list[Word]:
        return self._as_user("tencount", *arguments)

    def _as_user(self, *command: Word) -> list[Word]:
        words = [self.debian.inside(word) if isinstance(word, Path) else word for word in command]
        home = self.debian.inside(self.home)
        become = ("setpriv", "--reuid=dm", "--regid=dm", "--clear-groups", "env", "-C", home)
        return self.debian.command(*become, *words, HOME=home, DISPLAY=self._display)


class WineWindows(Computer):
    _LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\TenCount"

    def __init__(self, screen: Screen) -> None:
        self._wine, self._screen = Wine.booted("checking", USER), screen
        self.debian, self._drive = self._wine.debian, self._wine.prefix / "drive_c"
        self.home = self._drive / "users" / USER
        self.data = self.home / "AppData/Local/TenCount"
        self.program = self.home / "AppData/Local/Programs/TenCount"

    def install(self) -> None:
        """By its pages the first time, and silently after that."""
        setup = Path(shutil.copy(windows.SETUP, self._drive / "Setup.exe"))
        if self.program.exists():
            run(*self._run(setup, "/S"))
            return
        installing = subprocess.Popen(self._run(setup))
        self._screen.see("no administrator")
        self._screen.photograph("0-setup")
        self._screen.press("Return")
        self._screen.see("TenCount is ready")
        # Space clears "Open TenCount now", so that the first start is from the Start menu.
        self._screen.press("space", "Return")
        expect(installing.wait(PATIENCE) == 0, "Setup to succeed")
        expect(self._registry(self._LISTING, "/v", "DisplayVersion") == VERSION, "the version in Apps")

    def uninstall(self) -> None:
        self._follow(self._registry(self._LISTING, "/v", "QuietUninstallString"))
        wait_for(lambda: not (self.program / "Uninstall.exe").exists(), "the uninstaller to finish")
        self._wine.settle()
        keys = re.findall(r"^\[.*tencount.*", (self._wine.prefix / "user.reg").read_text(), re.I | re.M)
        expect(not keys, f"no registry keys to be left, and not {keys}")

    def start_from_menu(self) -> None:
        shortcut = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/TenCount.lnk"
        subprocess.Popen(self._run("start", shortcut))

    def double_click(self, file: Path) -> None:
        """wine's shell does not read one user's file types, so they are followed here."""
        kind = self._registry(r"HKCU\Software\Classes\.tencount", "/ve")
        command = self._registry(rf"HKCU\Software\Classes\{kind}\shell\open\command", "/ve")
        self._follow(command.replace("%1", self._path(file)))

    def installed_files(self) -> set[Path]:
        return {path for path in self.home.rglob("*") if "Temp" not in path.parts}

    def _command(self, *arguments: Word) -> list[Word]:
        return self._run(self.program / "TenCount.exe", *arguments)

    def _follow(self, command_line: str) -> None:
        words = [quoted or bare for quoted, bare in re.findall(r'"([^"]*)"|(\S+)', command_line)]
        subprocess.Popen(self._run(*words))

    def _registry(self, *query: str) -> str:
        # It answers in the code page of a Windows console.
        answer = subprocess.check_output(self._run("reg", "query", *query), encoding="cp437")
        return answer.partition("REG_SZ")[2].strip()

    def _run(self, *command: Word) -> list[Word]:
        words = [self._path(word) if isinstance(word, Path) else word for word in command]
        return self._wine.command("wine", *words, DISPLAY=self._screen.display)

    def _path(self, path: Path) -> str:
        return "\\".join(("C:", *path.relative_to(self._drive).parts))
