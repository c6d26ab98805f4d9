"""The worker processes. They are started on first use, kept for the next run, and die with the program."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from ..errors import Refusal

T = TypeVar("T")
_pools: dict[int, ProcessPoolExecutor] = {}
_lock = threading.Lock()


class WorkerLost(Refusal):
    """A worker process was killed from outside."""


def in_order(jobs: Iterable[Callable[[], T]], workers: int) -> Generator[T]:
    """Only a few jobs are handed out ahead, so closing the generator frees the workers at once."""
    pool = _pool(workers)
    ahead: deque[Future[T]] = deque()
    try:
        for job in jobs:
            ahead.append(pool.submit(job))
            if len(ahead) >= 2 * workers:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()
    except BrokenProcessPool as error:
        _pools.pop(workers, None)
        raise WorkerLost("A simulation process was stopped from outside. Run it again.") from error
    finally:
        for future in ahead:
            future.cancel()


def _pool(workers: int) -> ProcessPoolExecutor:
    with _lock:
        if workers not in _pools:
            # A forked worker would inherit Qt's threads and the lock on the campaign.
            _pools[workers] = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin_work)
        return _pools[workers]


def _begin_work() -> None:
    # Ctrl+C reaches every process of a terminal, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
