"""A screen of the checks' own, used as a person would: read with OCR, so that nothing depends on the layout."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Generator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL

from tools import HERE, Word, apt_install, output

Point = tuple[int, int]
PATIENCE = 120
"""Seconds. Only a failing check waits this long."""
_ZOOM = 2


class Failure(Exception):
    pass


def expect(holds: object, what: str) -> None:
    if not holds:
        raise Failure(f"Expected {what}.")


def wait_for[T](find: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        expect(time.monotonic() < deadline, what)
        time.sleep(0.4)
    return found


@dataclass(frozen=True)
class Screen:
    display: str
    pictures: Path

    def press(self, *keys: str) -> None:
        self._run("xdotool", "key", "--delay", "150", *keys)

    def type(self, text: str) -> None:
        self._run("xdotool", "type", "--delay", "60", text)

    def click(self, words: str) -> None:
        self._run("xdotool", "mousemove", *map(str, self.see(words)), "sleep", "0.2", "click", "1")

    def drag(self, words: str, onto: str) -> None:
        (x, y), (end_x, end_y) = self.see(words), self.see(onto)
        steps = [f"mousemove {x + (end_x - x) * n // 12} {y + (end_y - y) * n // 12}" for n in range(13)]
        script = " sleep 0.15 ".join([steps[0], "mousedown 1", *steps[1:], "sleep 0.5 mouseup 1"])
        self._run("xdotool", *script.split())

    def see(self, words: str) -> Point:
        """Wait for a pattern to be on the screen, and say where it starts."""
        return wait_for(lambda: self._find(words), f"to read “{words}” on the screen")

    def await_window(self, title: str) -> None:
        """Until a window with this in its title has the keyboard."""
        wait_for(lambda: title.lower() in self._active_title().lower(), f"a window named “{title}”")

    def photograph(self, name: str) -> Path:
        self._run("import", "-window", "root", path := self.pictures / f"{name}.png")
        return path

    def colored_share(self) -> float:
        """How much of the screen is strongly coloured, as bars and curves are and text is not."""
        chroma = ("-colorspace", "HCL", "-channel", "G", "-separate", "+channel", "-threshold", "25%")
        return float(self._run("convert", self.photograph("last"), *chroma, "-format", "%[fx:mean]", "info:"))

    def _find(self, words: str) -> Point | None:
        large = self.pictures / "last.pgm"
        self._run("convert", self.photograph("last"), "-colorspace", "Gray", "-resize", f"{_ZOOM}00%", large)
        table = self._run("tesseract", large, "-", "--psm", "11", "tsv")
        large.unlink()
        cells = [row for line in table.splitlines()[1:] if (row := line.split("\t"))[-1].strip()]
        for nth, cell in enumerate(cells):
            if re.match(words, " ".join(later[-1] for later in cells[nth : nth + 6]), re.IGNORECASE):
                left, top, width, height = map(int, cell[6:10])
                return (left + width // 2) // _ZOOM, (top + height // 2) // _ZOOM
        return None

    def _active_title(self) -> str:
        try:
            return self._run("xdotool", "getactivewindow", "getwindowname")
        except subprocess.CalledProcessError:
            # Under wine a dialog can close and leave no window with the keyboard.
            with suppress(subprocess.CalledProcessError):
                self._run("xdotool", "search", "--onlyvisible", "--name", "TenCount", "windowactivate")
            return ""

    def _run(self, *command: Word) -> str:
        environment = os.environ | {"DISPLAY": self.display, "OMP_THREAD_LIMIT": "1", "LC_ALL": "C.UTF-8"}
        return output(*command, env=environment, stderr=DEVNULL)


@contextmanager
def own_screen(pictures: Path) -> Generator[Screen]:
    apt_install("xvfb", "openbox", "xdotool", "imagemagick", "tesseract-ocr", "poppler-utils")
    # A white desktop: beside a black one, the installer's thin letters cannot be read.
    look = ("-screen", "0", "1366x768x24", "-wr")
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", *look], stdout=subprocess.PIPE, text=True
    )
    assert server.stdout
    display = f":{server.stdout.readline().strip()}"
    # The window manager, and any window left by a failure, end with the server.
    manager = ("openbox", "--config-file", HERE / "templates/openbox.xml")
    subprocess.Popen(manager, env=os.environ | {"DISPLAY": display}, stdout=DEVNULL, stderr=DEVNULL)
    try:
        yield Screen(display, pictures)
    finally:
        server.terminate()
        server.wait()
