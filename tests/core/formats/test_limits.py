"""Input past a limit is refused in little memory. tests/benchmarks/bench_limits.py times the same input."""

import subprocess
import sys
from pathlib import Path

import pytest
from oversized import PAST_A_LIMIT
from tencount.core.errors import Malformed, Refusal
from tencount.core.formats.importing import import_file

MEMORY = 300 * 2**20


def refuse_all():
    for read, make, cause in PAST_A_LIMIT.values():
        with pytest.raises(Refusal, match=cause):
            read(make())
    with pytest.raises(Malformed, match="far from the rest"):
        import_file(Path(__file__).parent / "workbooks" / "stray-cell.ods")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory.")
def test_input_past_a_limit_is_refused_under_a_memory_cap():
    cap = f"import resource; resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY}, {MEMORY}))"
    code = f"{cap}; import runpy; runpy.run_path({__file__!r})['refuse_all']()"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
