"""The docs' links lead somewhere, and their examples run."""

import re
import shlex
from pathlib import Path

import pytest
from pictures import scenes
from tencount.core.commands.verbs import VERBS
from tencount.gui.app.manual import PAGES
from tencount.gui.main import main

ROOT = Path(__file__).parents[1]
TEXTS = {
    path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
}
COMMANDS = TEXTS[ROOT / "docs/commands.md"]
SAMPLE = "resources/sample/guard-post.toml"
EXAMPLES = [
    line
    for text in TEXTS.values()
    for line in re.findall(rf"^(?:uv run )?tencount (\w+ {SAMPLE}.*)", text, re.M)
]


def anchors(text):
    return {
        re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
        for title in re.findall(r"^#+ (.*)", text, re.M)
    }


@pytest.mark.parametrize("page", TEXTS, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", TEXTS[page]):
        target = (page.parent / name).resolve() if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(TEXTS[target]), anchor


def test_every_picture_has_a_scene_and_a_place():
    shown = {name for text in TEXTS.values() for name in re.findall(r"images/([\w-]+)\.png", text)}
    assert shown == set(scenes()) == {path.stem for path in ROOT.glob("docs/images/*")}


def test_the_readme_lists_every_page():
    pages = {path.name for path in ROOT.glob("docs/*.md")}
    assert set(re.findall(r"\(docs/([\w-]+\.md)", TEXTS[ROOT / "README.md"])) == pages >= set(PAGES)


def test_every_table_command_is_described_as_the_program_describes_it():
    rows = COMMANDS.replace("\\|", "|").splitlines()
    assert [verb.usage for verb in VERBS.values() if f"| `{verb.usage}` | {verb.does} |" not in rows] == []


def test_the_example_round_is_played(tmp_path, capsys):
    (script := tmp_path / "round.txt").write_text(re.search(r"```text\n(.*?)```", COMMANDS, re.S)[1])
    assert main(["play", str(ROOT / SAMPLE), str(script)]) == 0
    assert "Bryony is hurt and cannot cast" in capsys.readouterr().out


@pytest.mark.parametrize("line", EXAMPLES)
def test_an_example_of_the_command_line_runs(line, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert main(shlex.split(line, comments=True)) == 0
    assert "Brian" in capsys.readouterr().out
