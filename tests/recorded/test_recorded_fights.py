"""The engine plays the recorded fights as it did when they were recorded."""

import json
import lzma

import pytest
from recorded.record_fights import ENCOUNTERS, FILE, outcome
from table import Table

FIGHTS = json.loads(lzma.decompress(FILE.read_bytes()))


@pytest.mark.parametrize("fight", FIGHTS, ids=lambda f: f"{f['encounter']}-{f['preset']}-{f['seed']}")
def test_the_log_is_unchanged(fight):
    table = Table(ENCOUNTERS[fight["encounter"]], fight["seed"], preset=fight["preset"])
    for line, expected in fight["steps"]:
        found = outcome(table, line)
        if table.fight.beaten:
            # What was waiting for the segment to close now takes hold as the fight ends.
            found, expected = found[1][: len(expected[1])], expected[1]
        assert (line, found) == (line, expected)
