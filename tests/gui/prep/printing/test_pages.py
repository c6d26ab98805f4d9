import re

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtPrintSupport import QPrinter
from tencount.core.campaign import rooms
from tencount.core.formats.printouts.html import Printout
from tencount.core.formats.printouts.reference import reference_printout
from tencount.core.library import find_monster
from tencount.core.model import PRESETS, Encounter, Entry, Rules
from tencount.gui.prep.printing.dialog import PrintDialog
from tencount.gui.prep.printing.pages import print_on, usual_paper, write_pdf
from tencount.gui.widgets import files


def page_count(path):
    return len(re.findall(rb"/Type /Page\b", path.read_bytes()))


def tall(pixels):
    return f'<table><tr><td style="padding-top: {pixels}px">x</td></tr></table>'


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US", "Letter"), ("fr_CA", "Letter"), ("en_GB", "A4"), ("C", "A4")]
)
def test_paper_follows_the_locale(qapp, locale, paper):
    assert usual_paper(QLocale(locale)).key() == paper


@pytest.mark.parametrize(
    ("printout", "pages"),
    [
        ("<p>Plain HTML</p>", 1),
        (Printout("Whole blocks", (tall(600),) * 3), 3),
        (Printout("Two to a page", (tall(400),) * 3), 2),
        (Printout("A long block", (tall(200) * 6, tall(100))), 2),
        (Printout("Under a title", (tall(150), tall(80) * 9, tall(600))), 2),
        (Printout("Shrunk", (tall(600),) * 3, one_page=True), 1),
        *((reference_printout(Rules().with_preset(preset)), 1) for preset in PRESETS),
    ],
)
def test_pages(qapp, tmp_path, printout, pages):
    write_pdf(printout, tmp_path / "out.pdf")
    assert page_count(tmp_path / "out.pdf") == pages


def test_a_printer_gets_the_pages_asked_for(qapp, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "job.pdf"))
    print_on(printer, Printout("Three pages", (tall(600),) * 3), range(2, 4))
    assert page_count(tmp_path / "job.pdf") == 2


def test_every_choice_of_the_dialog_saves_a_pdf(window, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "file_to_save", lambda _, title, name, suffix: tmp_path / f"{name}{suffix}")
    for nth in range(5):
        window.show_prep().open_print_dialog()
        dialog = next(d for d in window.findChildren(PrintDialog) if d.isVisible())
        list(dialog.options.values())[nth].click()
        qtbot.mouseClick(dialog.pdf, Qt.MouseButton.LeftButton)
    saved = {path.stem for path in tmp_path.glob("*.pdf") if page_count(path)}
    assert saved == {"1. Goblin guard post", "Redwater caves", "Sample campaign", "The party", "House rules"}


def test_a_pdf_that_cannot_be_written_is_a_message(window, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "file_to_save", lambda *_: tmp_path / "gone" / "cave.pdf")
    window.show_prep().open_print_dialog()
    dialog = window.findChild(PrintDialog)
    dialog.pdf.click()
    assert "cave.pdf could not be written" in window.messages[-1] and dialog.isVisible()
    dialog.reject()


@pytest.mark.parametrize("entered", [False, True])
def test_the_fight_has_the_numbers_and_hit_points_that_were_printed(window, tmp_path, monkeypatch, entered):
    monkeypatch.setattr(files, "file_to_save", lambda *_: tmp_path / "room.pdf")
    editor = window.show_prep().show_page("Encounters").editor
    editor.add("Den", Encounter("Den", foes=(Entry(find_monster("bugbear"), "2d4"),)))
    if entered:
        rooms.enter(window.session.campaign, editor.chosen, fighting=True)
    window.show_prep().open_print_dialog()
    dialog = next(d for d in window.findChildren(PrintDialog) if d.isVisible())
    printed = [int(hp) for hp in re.findall(r"(\d+)&nbsp;hp", "".join(dialog.printout.blocks))]
    dialog.pdf.click()
    rooms.enter(window.session.campaign, editor.chosen)
    assert len(printed) > 1 and [c.hp for c in window.session.fight.combatants if not c.member] == printed
