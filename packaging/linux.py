"""The .deb and the portable archive."""

import os
import platform
import shutil
from pathlib import Path

import compiled
import portable
from tools import DIST, HERE, ROOT, VERSION, filled, fresh, output, run

ARCHIVE = DIST / f"TenCount-{VERSION}-linux-{platform.machine()}.tar.xz"
_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def deb() -> Path:
    return DIST / f"tencount_{VERSION}_{_architecture()}.deb"


def build() -> list[Path]:
    os.umask(0o022)
    made = portable.made()
    compiled.expect_in(made / "TenCount")
    run("tar", "--owner=0", "--group=0", "-cf", ARCHIVE, "-I", "xz -T0", "-C", made, "TenCount")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", _installed_tree(made), deb())
    return [deb(), ARCHIVE]


def _installed_tree(made: Path) -> Path:
    """There are no install scripts: dpkg's triggers refresh the menus, and it removes only these files."""
    tree = fresh(made / "deb")
    shutil.copytree(made / "TenCount", tree / "usr/lib/tencount", symlinks=True)
    shared = {
        "applications/tencount.desktop": HERE / "templates/tencount.desktop",
        "mime/packages/tencount.xml": HERE / "templates/tencount.xml",
        "doc/tencount/copyright": made / "TenCount/Licenses.txt",
        "icons/hicolor/scalable/apps/tencount.svg": ROOT / "resources/icons/tencount.svg",
        **{f"icons/hicolor/{n}x{n}/apps/tencount.png": made / f"icons/{n}.png" for n in _ICON_SIZES},
    }
    for name, source in shared.items():
        (path := tree / "usr/share" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, path)
    (fresh(tree / "usr/bin") / "tencount").symlink_to("../lib/tencount/tencount")
    kilobytes = output("du", "-sk", tree).split()[0]
    control = filled("control", architecture=_architecture(), size=kilobytes, libc=platform.libc_ver()[1])
    (fresh(tree / "DEBIAN") / "control").write_text(control)
    return tree


def _architecture() -> str:
    return output("dpkg", "--print-architecture").strip()
