"""The source keeps to its layers."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = ["dice", "model", "library", "rules", "fight", "analysis", "formats", "storage", "campaign"]
"""Each folder of core imports only those before it."""
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("core", "gui")
    for path in (ROOT / top).rglob("*.py")
}


def imports_of(module):
    """Those inside functions too."""
    package = ".".join(("tencount", *FILES[module].relative_to(ROOT).parts[:-1]))
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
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

    assert [(name, used) for name in FILES for used in imports_of(name) if layer(used) > layer(name)] == []
