"""Disks that fail for real, as far as a test can make them."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

_NOBODY = 65534


@contextmanager
def full_disk():
    """No file can be written past its first bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (512, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only_folder(file):
    """Yields a copy of the file there. Root can write anywhere, so it steps down meanwhile."""
    if os.name != "posix":
        pytest.skip("A folder's mode means nothing on Windows.")
    with TemporaryDirectory() as folder:
        copy, user = Path(shutil.copy(file, folder)), os.geteuid()
        copy.chmod(0o444)
        copy.parent.chmod(0o555)
        os.seteuid(user or _NOBODY)
        try:
            yield copy
        finally:
            os.seteuid(user)
