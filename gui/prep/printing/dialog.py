"""Print or save as PDF: what to print, with a look at its first page."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QRadioButton, QWidget
lazy from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from ....core.campaign.campaign import Campaign
from ....core.campaign.folders import folders
from ....core.campaign.rooms import visited
from ....core.describe.encounters import as_met, as_printed
from ....core.describe.figures import brief, counted
from ....core.formats.printouts.encounters import encounter_printout
from ....core.formats.printouts.html import Printout
from ....core.formats.printouts.party import party_printout
from ....core.formats.printouts.reference import reference_printout
from ....core.model import Encounter
from ...app.session import Session
from ...widgets import files
from ...widgets.basics import Label, button, caption, column, literal, panel, row
from ...widgets.theme import theme
from .pages import Pages, page_layout, print_on, usual_paper, write_pdf

PARTY, REFERENCE = "The party, with loads", "House rules for the players, on one page"
_BY_PAGE = {"Party": PARTY, "House rules": REFERENCE}


class Job(NamedTuple):
    make: Callable[[], Printout]
    encounters: Callable[[], dict[int, Encounter]] = dict[int, Encounter]
    """Those on the sheet, by id, with the dice that it shows."""


def printable(campaign: Campaign, chosen: int | None) -> dict[str, Job]:
    """What there is to print, by its name in the dialog."""

    def sheets(name: str, held: dict[int, Encounter]) -> Job:
        @cache
        def printed() -> dict[int, Encounter]:
            fights = {room: campaign.fight_of(id_) for room, id_ in visited(campaign).items() if room in held}
            return {
                id_: as_printed(as_met(room, fights[id_]) if id_ in fights else room)
                for id_, room in held.items()
            }

        return Job(lambda: encounter_printout(name, list(printed().values()), campaign.rules), printed)

    shelved, found = folders(campaign), dict[str, Job]()
    everything = {id_: encounter for held in shelved.values() for id_, encounter in held.items()}
    if chosen and (encounter := everything.get(chosen)):
        found[f"This encounter: {brief(encounter.name, 28)}"] = sheets(encounter.name, {chosen: encounter})
        if encounter.folder and len(held := shelved[encounter.folder]) > 1:
            found[f"Its folder: {brief(encounter.folder, 28)}"] = sheets(encounter.folder, held)
    if len(everything) > 1:
        name = campaign.path.stem if campaign.path else "Encounters"
        found[f"All {len(everything):,} encounters"] = sheets(name, everything)
    if campaign.party:
        found[PARTY] = Job(partial(party_printout, campaign.party, campaign.rules))
    return found | {REFERENCE: Job(partial(reference_printout, campaign.fight.rules, list(campaign.items)))}


class PrintDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget, chosen: int | None, page: str) -> None:
        """`page` is the page of Prep in sight, which suggests what to print."""
        super().__init__(parent)
        self._session = session
        self.printout: Printout | None = None
        self.setWindowTitle("Print or save as PDF")
        self.preview, self.extent = _Preview(), Label(role="small")
        self._rolled: dict[int, Encounter] = {}
        self.note = Label(
            "The numbers and hit points rolled for this sheet are kept for the fight.", "small", wrap=True
        )
        self.options: dict[str, QRadioButton] = {}
        for name, job in printable(session.campaign, chosen).items():
            option = self.options[name] = QRadioButton(literal(name))
            option.toggled.connect(partial(self._show, job))
        self.paper = button("Print…", self._print, "", "printer")
        self.pdf = button("Save as PDF…", self._save, "primary", "file-pdf")
        self.pdf.setDefault(True)
        choices = panel(
            column(
                caption("What to print"),
                *self.options.values(),
                None,
                self.note,
                self.extent,
                gap=10,
                margin=14,
            )
        )
        buttons = row(None, button("Close", self.reject, "quiet"), self.paper, self.pdf)
        self.setLayout(column(row(choices, self.preview, gap=12), buttons, gap=12, margin=12))
        self.finished.connect(self.deleteLater)
        first = self.options.get(_BY_PAGE.get(page, "")) or next(iter(self.options.values()))
        first.setChecked(True)
        first.setFocus()

    def _show(self, job: Job, checked: bool) -> None:
        if checked:
            self.printout = self.preview.pages = None
            with self._session.attempting():
                stored = self._session.campaign.encounters.by_id
                self._rolled = {id_: each for id_, each in job.encounters().items() if each != stored[id_]}
                self.note.setVisible(bool(self._rolled))
                self.printout = job.make()
                self.preview.pages = Pages(self.printout, page_layout())
                self.extent.setText(f"{counted(len(self.preview.pages), 'page')} of {usual_paper().name()}")
            self.preview.update()

    def _save(self) -> None:
        if self.printout and (path := files.file_to_save(self, "Save as PDF", self.printout.title, ".pdf")):
            with self._session.attempting():
                write_pdf(self.printout, path)
                self._keep_the_dice()
                self._session.say(f"Saved {path.name}.")
                self.accept()

    def _print(self) -> None:
        with self._session.attempting():
            # Qt's print support looks for printers as it loads.
            printer = QPrinter(QPrinter.PrinterMode.HighResolution)
            printer.setPageSize(usual_paper())
            printer.setFullPage(True)
            if self.printout and QPrintDialog(printer, self).exec():
                wanted = range(printer.fromPage(), printer.toPage() + 1) if printer.fromPage() else None
                print_on(printer, self.printout, wanted)
                self._keep_the_dice()
                self.accept()

    def _keep_the_dice(self) -> None:
        with self._session.editing("Keep the printed hit points") as edit:
            for id_, encounter in self._rolled.items():
                edit.put(self._session.campaign.encounters, id_, encounter)


class _Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: Pages | None = None
        self.setAccessibleName("The first page")
        self.setFixedSize(
            usual_paper().sizePoints().scaled(1000, theme.px(420), Qt.AspectRatioMode.KeepAspectRatio)
        )

    def paintEvent(self, event: QPaintEvent, /) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(QRectF(self.rect()), Qt.GlobalColor.white)
            if self.pages:
                self.pages.paint(painter, 0, self.width())
