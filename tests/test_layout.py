"""The source keeps to its layers."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = [
    "dice", "model", "library", "rules", "play", "analysis", "formats", "commands", "storage", "campaign"
]  # fmt: skip
"""Each folder of core imports only those before it."""
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("core", "gui")
    for path in (ROOT / top).rglob("*.py")
}


def imports_of(module):
    """Lazy ones too."""
    package = ".".join(("tencount", *FILES[module].relative_to(ROOT).parts[:-1]))
    for node in ast.parse(FILES[module].read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ImportFrom) and node.level:
            source = resolve_name("." * node.level + (node.module or ""), package).removeprefix("tencount.")
            yield from (name if (name := f"{source}.{a.name}") in FILES else source for a in node.names)


def test_no_imports_go_in_a_circle():
    assert len(
        list(TopologicalSorter({name: set(imports_of(name)) for name in FILES}).static_order())
    ) == len(FILES)


def test_core_imports_only_downward():
    def layer(module):
        top, folder, *_ = [*module.split("."), ""]
        return len(LAYERS) if top == "gui" else LAYERS.index(folder) if folder in LAYERS else -1

    def allowed(name, used):
        # Words are wanted by everything above the rules, and for everything up to the analysis.
        if name.startswith("core.describe"):
            return layer(used) <= LAYERS.index("analysis")
        if used.startswith("core.describe"):
            return layer(name) > LAYERS.index("rules")
        return layer(used) <= layer(name)

    assert [(name, used) for name in FILES for used in imports_of(name) if not allowed(name, used)] == []


def test_no_folder_has_more_than_16_modules():
    paths = [*FILES.values(), *(ROOT / "tests").rglob("*.py")]
    sizes = Counter(path.parent.relative_to(ROOT).as_posix() for path in paths if path.stem != "__init__")
    assert {folder for folder, size in sizes.items() if size > 16} == set()
