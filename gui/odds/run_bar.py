"""The progress of a simulation, and the button that stops it or runs it again."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from ..widgets.basics import Label, button, column, row
from ..widgets.icons import icon


class RunBar(QWidget):
    def __init__(self, pressed: Callable[[], object], *sizes: QWidget) -> None:
        super().__init__()
        self.status = Label(role="small")
        self.button = button("Stop", pressed)
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._bar.setAccessibleName("Progress of the simulation")
        controls = row(*sizes, self.button)
        for nth in range(len(sizes)):
            controls.setStretch(nth, 1)
        layout = column(self.status, self._bar, 2, controls, gap=4)
        layout.setContentsMargins(12, 4, 12, 12)
        self.setLayout(layout)

    def show_running(self, status: str, share: float) -> None:
        self._show(status, "Stop", "stop")
        self._bar.setValue(round(share * self._bar.maximum()))

    def show_stopped(self, status: str) -> None:
        self._show(status, "Run", "play")

    def show_finished(self) -> None:
        self._show("Finished", "Stop", "stop")
        self._bar.setValue(self._bar.maximum())
        self.button.setEnabled(False)

    def _show(self, status: str, verb: str, glyph: str) -> None:
        self.status.setText(status)
        self.button.setText(verb)
        self.button.setIcon(icon(glyph))
        self.button.setAccessibleName(f"{verb} the simulation")
        self.button.setEnabled(True)
        self.show()
