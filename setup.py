"""Finds the packages, and compiles the modules that pyproject.toml lists. The same files also run plain."""

import os
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from mypyc.build import mypycify
from setuptools import Distribution, Extension, find_packages, setup
from setuptools.errors import CCompilerError, PlatformError

sys.path.insert(0, str(Path("packaging").resolve()))
from compiled import sources


def has_compiler(scratch: Path) -> bool:
    """Tried on an empty extension, so that a fault in the real ones is never taken for a missing compiler."""
    (source := scratch / "trial.c").write_text(
        "#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return 0; }"
    )
    trial = Distribution({"ext_modules": [Extension("trial", [str(source)])]})
    build = trial.get_command_obj("build_ext")
    build.build_lib = build.build_temp = str(scratch / "trial")
    try:
        trial.run_command("build_ext")
    except (CCompilerError, PlatformError) as error:
        print(f"Not compiling, so simulations will be slower: {error}", file=sys.stderr)
        return False
    return True


def extensions(scratch: Path) -> list[Extension]:
    # mypy names a module after its folders, and knows nothing of package-dir.
    shutil.copytree("core", scratch / "tencount/core")
    (scratch / "tencount/__init__.py").touch()
    # What these modules import is read for its types, but only pyright judges it.
    arguments = ["--follow-imports=silent", *map(str, sources())]
    with chdir(scratch / "tencount"):
        return mypycify(
            arguments,
            opt_level="2",
            debug_level="0",
            group_name="tencount.core._engine",
            target_dir=str(scratch / "c"),
        )


code = [f"{top}.{folder}" for top in ("core", "gui") for folder in find_packages(top)]
# A new folder each time: a compiled module left by an earlier build would hide its source.
with TemporaryDirectory() as folder:
    scratch = Path(folder)
    # An editable install is neither of these, so it runs the files as they are edited.
    compiling = "check" in sys.argv or ("bdist_wheel" in sys.argv and has_compiler(scratch))
    setup(
        packages=[f"tencount.{name}" for name in ("core", "gui", "resources", "docs", *code)],
        ext_modules=extensions(scratch) if compiling else [],
        options={"build": {"build_base": str(scratch / "build")}, "build_ext": {"parallel": os.cpu_count()}},
    )
