import json

from tencount.core.formats.importing import import_text
from tencount.gui.terminal.importing import describe, report

PAGE = "3 Imps: AC 15, HD 1+1, ML 7\nMonk: AC 3, #AT 1, D 1-6\n900 Rats: AC 9, HD 1"


def test_the_report_has_null_for_what_the_text_lacks():
    told = json.loads(json.dumps(report(import_text(PAGE))))
    figures = [[each[key] for key in ("name", "ac", "hit_dice", "morale")] for each in told["creatures"]]
    assert figures == [["Imp", 4, "1+1", 7], ["Monk", 3, None, None]]
    assert "ascending" in told["creatures"][0]["doubts"]["printed_ac"]
    assert set(told["skipped"][0]) == {"text", "reason"}


def test_a_person_is_told_the_figures_the_doubts_and_what_was_skipped():
    told = describe(import_text(PAGE))
    for words in ("Imp (3): AC 4, HD 1+1", "? AC 15 is taken as ascending", "900 is too many"):
        assert words in told
    assert "Anvil: gear, 3 gp, 500 cn" in describe(import_text("Item,Cost,Weight\nAnvil,3,500"))
