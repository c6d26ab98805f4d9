"""Builds a package, installs it on a clean system, uses it through its window, and uninstalls it."""

import argparse
import json
import shutil
import sys
from pathlib import Path
from typing import Any

from computers import Computer, MinimalDebian, WineWindows
from screen import Failure, Screen, expect, own_screen, wait_for
from tools import HERE, VERSION, WORK, Word, fresh, output, run

COMPUTERS = {"linux": MinimalDebian, "windows": WineWindows}
CAMPAIGN = "Mes campagnes d'été/Forêt brûlée.tencount"


class Check:
    def __init__(self, computer: Computer, screen: Screen) -> None:
        self.computer, self.screen = computer, screen
        self.campaign = computer.home / CAMPAIGN

    def install(self) -> None:
        self.computer.install()
        expect(VERSION in self.computer.tencount("--version").stdout, f"version {VERSION}")
        expect("GNU LESSER" in (self.computer.program / "Licenses.txt").read_text(), "the licenses")

    def open_the_sample(self) -> None:
        self.computer.start_from_menu()
        self.screen.await_window("Sample campaign")
        self.screen.see("Goblin guard post")

    def take_a_drag(self) -> None:
        expect(not self._log()["ground"], "nothing on the ground yet")
        self.screen.drag("torches", onto="ground")
        wait_for(lambda: "torches" in str(self._log()["ground"]), "the torches to be on the ground")

    def simulate_and_draw_a_chart(self) -> None:
        self.screen.press("ctrl+3")
        wait_for(lambda: "--multiprocessing-fork" in str(self.computer.processes()), "worker processes")
        self.screen.see("Finished")
        expect(self.screen.colored_share() > 0.02, "the bars of a chart")

    def write_a_pdf(self) -> None:
        self.screen.press("ctrl+p")
        self.screen.await_window("Print or save")
        self.screen.see("What to print")
        self.screen.press("Return")
        self.screen.see("File ?name")
        self.screen.press("Return")
        pdf = wait_for(lambda: next(self.computer.home.rglob("*.pdf"), None), "a PDF")
        expect("Goblin" in output("pdftotext", pdf, "-"), "the goblins in the PDF")
        run("pdftoppm", "-png", "-r", "60", "-singlefile", pdf, self.screen.pictures / "pdf")

    def read_the_manual(self) -> None:
        self.screen.await_window("Sample campaign")
        self.screen.press("ctrl+1", "F1")
        self.screen.await_window("manual")
        self.screen.click("Installing")
        self.screen.see("Run anyway")

    def read_the_licenses(self) -> None:
        self._dismiss()
        self.screen.press("alt+h", "Up", "Return")
        self.screen.await_window("About TenCount")
        self.screen.click("msgspec")
        self.screen.see("Redistribution and use")

    def choose_the_dark_theme(self) -> None:
        self._dismiss()
        self.screen.press("alt+v")
        self.screen.click("(?-i:Dark)")
        settings = self.computer.data / "settings.ini"
        wait_for(lambda: settings.exists() and "dark" in settings.read_text(), "the theme to be stored")
        self._quit()

    def load_the_other_libraries(self) -> None:
        """Each is imported on first use, so nothing so far has shown that it was shipped."""
        text, sheet, misspelt = (self.computer.home / name for name in ("a.txt", "b.xlsx", "c.toml"))
        text.write_text("Bête féroce: AC 7, HD 2, #AT 1 bite, D 1-6, MV 90' (30'), ML 8", "cp1252")
        expect(self._json("import", text)["creatures"][0]["ac"] == 7, "an old text file to be read")
        sheet.write_bytes(b"PK\x03\x04 and no more")
        refusal = self.computer.tencount("import", sheet).stderr
        expect("tencount: " in refusal and "Traceback" not in refusal, "a damaged spreadsheet to be refused")
        misspelt.write_text('format = 1\n[[foes]]\nmonster = "gobiln"')
        expect("goblin" in self.computer.tencount("sheet", misspelt).stderr.lower(), "the nearest name")

    def reopen_from_a_folder_with_accents(self) -> None:
        self.campaign.parent.mkdir()
        (self.computer.data / "Sample campaign.tencount").rename(self.campaign)
        self.computer.double_click(self.campaign)
        self.screen.await_window(self.campaign.stem)
        self.screen.see("Goblin guard post")
        self.screen.type("/hurt ogre 7")
        self.screen.press("Return")
        wait_for(lambda: self._hit_points("Ogre") == 12, "the ogre's wound to be stored")
        expect("torches" in str(self._log()["ground"]), "the torches to be where they were left")

    def install_over_itself(self) -> None:
        self._quit()
        before, files = self._users_files(), self.computer.installed_files()
        (self.computer.program / "Licenses.txt").unlink()
        self.computer.install()
        expect(self.computer.installed_files() == files, "the same files to be installed again")
        expect(self._users_files() == before, "campaigns and settings to be untouched")
        self.computer.start_from_menu()
        self.screen.await_window(self.campaign.stem)
        self.screen.see("12/19")

    def uninstall(self) -> None:
        self._quit()
        stray = Path(shutil.copy(self.campaign, self.computer.program))
        before, files = self._users_files(), self.computer.installed_files()
        self.computer.uninstall()
        left = self.computer.installed_files()
        expect(self._users_files() == before, "campaigns and settings to be untouched")
        expect(list(self.computer.program.iterdir()) == [stray], "only a campaign in the program's folder")
        kept = (self.computer.data, self.campaign, stray)
        litter = [p for p in left if "tencount" in p.name.lower() and not any(map(p.is_relative_to, kept))]
        expect(set(litter) <= {self.computer.program}, f"nothing else to be left, and not {litter}")
        # dpkg also removes the shared folders that it leaves empty.
        lost = [p for p in files - left if p.suffix and "tencount" not in str(p).lower()]
        expect(not lost, f"nothing else to be removed, and not {lost}")

    def _dismiss(self) -> None:
        self.screen.press("Escape")
        self.screen.await_window("Sample campaign")

    def _quit(self) -> None:
        expect(self.computer.processes(), "the program to be running")
        self.screen.press("ctrl+q")
        wait_for(lambda: not self.computer.processes(), "the program and its workers to end")

    def _json(self, *arguments: Word) -> dict[str, Any]:
        answer = self.computer.tencount(*arguments, "--json")
        expect(answer.returncode == 0, f"an answer, and not {answer.stderr}")
        return json.loads(answer.stdout)

    def _log(self) -> dict[str, Any]:
        return self._json("log", *[self.campaign] * self.campaign.exists())

    def _hit_points(self, name: str) -> int:
        return next(each["hp"] for each in self._log()["combatants"] if each["name"] == name)

    def _users_files(self) -> dict[Path, bytes]:
        paths = [self.campaign, *self.computer.data.rglob("*")]
        return {path: path.read_bytes() for path in paths if path.is_file()}


STEPS = (
    Check.install,
    Check.open_the_sample,
    Check.take_a_drag,
    Check.simulate_and_draw_a_chart,
    Check.write_a_pdf,
    Check.read_the_manual,
    Check.read_the_licenses,
    Check.choose_the_dark_theme,
    Check.load_the_other_libraries,
    Check.reopen_from_a_folder_with_accents,
    Check.install_over_itself,
    Check.uninstall,
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=COMPUTERS)
    parser.add_argument("--built", action="store_true", help="check the package that is in dist/ already")
    arguments = parser.parse_args()
    if not arguments.built:
        run(sys.executable, HERE / "build.py", arguments.system)
    pictures = fresh(WORK / "pictures" / arguments.system)
    with own_screen(pictures) as screen:
        check = Check(COMPUTERS[arguments.system](screen), screen)
        faults = check.computer.data / "tencount.log"
        for nth, step in enumerate(STEPS, 1):
            print(f"{nth}. {step.__name__.replace('_', ' ')}", flush=True)
            try:
                step(check)
                expect(not faults.exists(), "no fault to be logged")
            except Failure as failure:
                sys.exit(f"{failure} See {pictures}\n{faults.read_text() if faults.exists() else ''}")
            finally:
                screen.photograph(f"{nth}-{step.__name__}")
    print(f"Passed. The pictures are in {pictures}")


if __name__ == "__main__":
    main()
