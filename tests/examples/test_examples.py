"""Runs every file of cases in tests/examples through the command line. The cases are model-labelled.

A case has an input (`text`, under the name `file` if it is no encounter), a subcommand with its arguments (`run`),
table commands (`script`), and the part of the JSON that must agree (`expect`). A refusal that holds the words of
`or_refused` passes too, and so does a doubt where `or_doubt` is set.
"""

import json
from collections import Counter

import pytest
from table import EXAMPLES
from tencount.gui.main import main

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(EXAMPLES.glob("*.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
    if "run" in case
]


def check(found, expected, where="result"):
    match expected:
        case {"from": least, "to": most}:
            assert least <= found <= most, where
        case {"has": word}:
            assert word.casefold() in json.dumps(found, ensure_ascii=False).casefold(), where
        case {"lacks": word}:
            assert word.casefold() not in json.dumps(found, ensure_ascii=False).casefold(), where
        case dict():
            for key, value in expected.items():
                check(found[key], value, f"{where}.{key}")
        case list():
            assert len(found) == len(expected), where
            for nth, value in enumerate(expected):
                check(found[nth], value, f"{where}[{nth}]")
        case float():
            assert found == pytest.approx(expected), where
        case _:
            assert found == expected, where


def by_name(played):
    attacks = Counter(event["who"] for event in played["events"] if event["kind"] == "attack")
    return played | {
        "combatants": {c["name"]: c | {"attacks": attacks[c["name"]]} for c in played["combatants"]},
        "events": Counter(event["kind"] for event in played["events"]),
    }


@pytest.mark.parametrize("case", CASES)
def test_example(case, tmp_path, capsys):
    given, script = tmp_path / case.get("file", "encounter.toml"), tmp_path / "script.txt"
    given.write_text(case["text"], encoding="utf-8")
    script.write_text("\n".join(case.get("script", ())), encoding="utf-8")
    subcommand, *options = case["run"]
    plays = subcommand == "play"
    status = main([subcommand, str(given), *([str(script)] if plays else []), *options, "--json"])
    output = capsys.readouterr()
    if status and "or_refused" in case:
        assert case["or_refused"].casefold() in output.err.casefold()
        return
    assert status == 0, output.err
    result = json.loads(output.out)
    if not (case.get("or_doubt") and any(creature["doubts"] for creature in result["creatures"])):
        check(by_name(result) if plays else result, case["expect"])
