"""The worker processes. They start on first use, wait a little for another run, and die with the program."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from ...errors import Refusal

LINGER = 5.0
"""Seconds that idle workers wait, so that a sweep or a run of edits does not start them anew each time."""


class WorkerLost(Refusal):
    """A worker process was killed from outside."""


class _Crew:
    """A pool of workers, shared by the runs under way."""

    def __init__(self, workers: int) -> None:
        # A forked worker would inherit Qt's threads and the lock on the campaign.
        self.pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin_work)
        self.runs = 0
        self.dismissal: threading.Timer | None = None


_crews: dict[int, _Crew] = {}
_lock = threading.RLock()


def in_order[T](jobs: Iterable[Callable[[], T]], workers: int) -> Generator[T]:
    """Only a few jobs are handed out ahead, so closing the generator frees the workers at once."""
    ahead: deque[Future[T]] = deque()
    with _hired(workers) as pool:
        try:
            for job in jobs:
                ahead.append(pool.submit(job))
                if len(ahead) >= 2 * workers:
                    yield ahead.popleft().result()
            while ahead:
                yield ahead.popleft().result()
        finally:
            for future in ahead:
                future.cancel()


@contextmanager
def _hired(workers: int) -> Generator[ProcessPoolExecutor]:
    with _lock:
        crew = _crews[workers] = _crews.get(workers) or _Crew(workers)
        crew.runs += 1
        if crew.dismissal:
            crew.dismissal.cancel()
    try:
        yield crew.pool
    except BrokenProcessPool as error:
        _strike_off(workers, crew)
        raise WorkerLost("A simulation process was stopped from outside. Run it again.") from error
    finally:
        with _lock:
            crew.runs -= 1
            if not crew.runs:
                crew.dismissal = threading.Timer(LINGER, _dismiss, (workers, crew))
                crew.dismissal.daemon = True
                crew.dismissal.start()


def _dismiss(workers: int, crew: _Crew) -> None:
    with _lock:
        if crew.runs:
            return
        _strike_off(workers, crew)
    crew.pool.shutdown()


def _strike_off(workers: int, crew: _Crew) -> None:
    with _lock:
        if _crews.get(workers) is crew:
            del _crews[workers]


def _begin_work() -> None:
    # Ctrl+C reaches every process of a terminal, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
