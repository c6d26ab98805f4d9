"""Long work off the window's thread, with its results handed over as they arrive."""

from collections.abc import Callable, Generator
from contextlib import closing
from threading import Event, Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from ...core.errors import Refusal
from ..app.session import FAULT, log

Job = Callable[[Callable[[], bool]], Generator[Any]]
"""Given a way to ask whether it is cancelled, it yields ever better results."""
_LOOK_EVERY = 120
"""Milliseconds."""


class _Run(Thread):
    """It touches no Qt object, so it may safely outlive the window."""

    def __init__(self, job: Job) -> None:
        super().__init__(daemon=True)
        self._job = job
        self.cancelled = Event()
        self.latest: object = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            with closing(self._job(self.cancelled.is_set)) as results:
                for result in results:
                    self.latest = result
        except Exception as error:
            self.error = error


class Runner(QObject):
    """One job at a time. Nothing is ever heard of a job that was stopped or replaced."""

    advanced = Signal(object)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._run: _Run | None = None
        self._told: object = None
        self._timer = QTimer(self, interval=_LOOK_EVERY)
        self._timer.timeout.connect(self._look)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self, job: Job) -> None:
        self.stop()
        self._run, self._told = _Run(job), None
        self._run.start()
        self._timer.start()

    def stop(self) -> None:
        if self._run:
            self._run.cancelled.set()
        self._run = None
        self._timer.stop()

    def _look(self) -> None:
        if (run := self._run) is None:
            return
        over, latest = not run.is_alive(), run.latest
        if latest is not self._told:
            self._told = latest
            self.advanced.emit(latest)
        if over and run is self._run:
            self.stop()
            self._conclude(run.error)

    def _conclude(self, error: Exception | None) -> None:
        if error is None:
            self.finished.emit()
        elif isinstance(error, Refusal):
            self.failed.emit(str(error))
        else:
            log.error("Unexpected fault", exc_info=error)
            self.failed.emit(FAULT)
