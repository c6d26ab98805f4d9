import json
import subprocess
import sys

import pytest
from table import EXAMPLES
from tencount.gui.main import main

CASES = json.loads((EXAMPLES / "cases.json").read_text())
SEGMENTS = str(EXAMPLES / "segments.toml")


def script(tmp_path, *lines):
    path = tmp_path / "script.txt"
    path.write_text("\n".join(lines))
    return str(path)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_example(case, tmp_path, capsys):
    arguments = [str(EXAMPLES / case["encounter"]), "--json", *(f"--set={s}" for s in case.get("set", ()))]
    command = (
        ["play", *arguments, script(tmp_path, *case["script"])] if "script" in case else ["sheet", *arguments]
    )
    assert main(command) == 0
    result = json.loads(capsys.readouterr().out)
    combatants = {c["name"]: c for c in result["combatants"]}
    for name, expected in case["expect"].items():
        found = {key: combatants[name][key] for key in expected}
        if found.get("plan"):
            found["plan"] = {key: found["plan"][key] for key in ("round", "segment")}
        assert found == expected
    for event in case.get("events", ()):
        assert event in [[e["round"], e["segment"], e["kind"], e["who"]] for e in result["events"]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("init Brian 7", "not 7"),
        ("attack Twin Orc", "no time"),
        ("atack Brian Orc", 'Did you mean "attack"'),
        ("hurt br 1", "Brian or Bryony"),
        ("hurt Brain 1", 'Did you mean "Brian"'),
        ("hurt Brian -1", "-1"),
        ("hit Brian 3", "no attack due"),
        ("cast Bryony sleep", "sleep"),
        ('cast Bryony "read', "quotation mark"),
        ("goto 11", "11"),
        ("redo", "nothing to redo"),
    ],
)
def test_a_refusal_is_one_line_with_file_line_and_cause(line, cause, tmp_path, capsys):
    assert main(["play", SEGMENTS, script(tmp_path, "# a comment", "init Twin 1", line)]) == 1
    out, err = capsys.readouterr()
    assert not out
    assert err.count("\n") == 1
    assert "script.txt, line 3" in err
    assert cause in err


@pytest.mark.parametrize(
    ("setting", "cause"), [("armour=dice", '"armor"'), ("load=stones", '"stone"'), ("x", "NAME=")]
)
def test_a_bad_setting_is_named(setting, cause, capsys):
    assert main(["sheet", SEGMENTS, "--set", setting]) == 1
    assert cause in capsys.readouterr().err


def test_a_preset_applies_before_other_settings(capsys):
    main(["sheet", str(EXAMPLES / "loads.toml"), "--json", "--set=load=none", "--set=preset=weighted-armor"])
    assert {c["movement"] for c in json.loads(capsys.readouterr().out)["combatants"]} == {120}


def test_a_seed_repeats_the_dice(tmp_path, capsys):
    outputs = []
    for seed in (1, 1, 2):
        main(["play", SEGMENTS, script(tmp_path, "round", "round", "round"), f"--seed={seed}"])
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1] != outputs[2]


def test_the_sheet_gives_reasons(capsys):
    main(["sheet", SEGMENTS])
    assert "AC 7 against melee: no armor 9, shield 1 better, Dexterity 1 better" in capsys.readouterr().out


def test_core_and_the_subcommands_never_import_qt():
    program = """
import importlib, pkgutil, sys
for package in ("tencount.core", "tencount.gui.terminal"):
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        importlib.import_module(module.name)
import tencount.gui.main
print("tencount.core.play.fight.count" in sys.modules, [m for m in sys.modules if m.startswith(("PySide6", "pyqtgraph"))])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "True []"


def test_a_reader_that_leaves_early_brings_no_traceback():
    command = [sys.executable, "-c", "from tencount.gui.main import main; main()", "sheet", SEGMENTS]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert child.stderr.read() == b""
