# PyInstaller's recipe, for Windows and macOS. freeze.py runs it where TenCount's wheel is installed.
import ast
import os
import sys
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from tencount.gui.app.licenses import LIBRARIES

sys.path.insert(0, SPECPATH)
from pruning import UNUSED_MODULES, USED_DATA, wanted

VERSION = version("tencount")
COPYRIGHT = "© The TenCount developers. MIT license."
MADE = Path(DISTPATH).resolve()


def imported_by_core():
    """PyInstaller cannot see what a compiled module imports, but its source is in the wheel too."""
    for source in Path(files("tencount.core")).rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    details = {
        "CompanyName": "The TenCount developers",
        "FileDescription": "TenCount",
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": "TenCount.exe",
        "ProductName": "TenCount",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*detail) for detail in details.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def mac_details():
    campaign = "org.tencount.campaign"
    return {
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "LSMinimumSystemVersion": "14.4",
        "NSHumanReadableCopyright": COPYRIGHT,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "TenCount campaign",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [campaign],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": campaign,
                "UTTypeDescription": "TenCount campaign",
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeIconFile": "tencount.icns",
                "UTTypeTagSpecification": {"public.filename-extension": ["tencount"]},
            }
        ],
    }


found = Analysis(
    ["start.py"],
    hiddenimports=[*collect_submodules("tencount.core"), *collect_submodules("tencount.gui")]
    + ["tencount.resources", "font_source_sans_pro"]
    # collections.abc is only another name for a module that is always there.
    + sorted(set(imported_by_core()) - {"collections.abc"}),
    datas=[
        *collect_data_files("tencount.resources"),
        *collect_data_files("tencount.docs"),
        *(file for name, used in USED_DATA.items() for file in collect_data_files(name, includes=used)),
        *(folder for name in ("tencount", *LIBRARIES) for folder in copy_metadata(name)),
    ],
    excludes=UNUSED_MODULES,
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    # Otherwise what the subcommands write to a file is, on Windows, in the local code page.
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name="TenCount",
    console=False,
    upx=False,
    codesign_identity=os.environ.get("TENCOUNT_SIGN_IDENTITY") or None,
    **{"icon": str(MADE / "icons/tencount.ico"), "version": windows_details()} if sys.platform == "win32" else {},
)
shipped = [entry for entry in found.binaries + found.datas if wanted(*entry[:2])]
folder = COLLECT(program, shipped, name="TenCount", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="TenCount.app",
        icon=str(MADE / "icons/tencount.icns"),
        bundle_identifier="org.tencount.TenCount",
        version=VERSION,
        info_plist=mac_details(),
    )
else:
    (MADE / "Licenses.txt").rename(MADE / "TenCount/Licenses.txt")
