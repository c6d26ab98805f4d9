# PyInstaller's recipe, the same on every system. freeze.py runs it where TenCount's wheel is installed.
import os
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from tencount.gui.app.licenses import LIBRARIES, licenses

sys.path.insert(0, SPECPATH)
from pruning import UNUSED_MODULES, wanted

VERSION = version("tencount")
COPYRIGHT = "© The TenCount developers. MIT license."
MADE = Path(DISTPATH).resolve()
FONTS = [f"files/SourceSansPro-{weight}.ttf" for weight in ("Regular", "Semibold", "Bold", "It")]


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
        "LSMinimumSystemVersion": "13.0",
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


(MADE / "Licenses.txt").write_text(
    "\n\n".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text}" for title, text in licenses().items()), "utf-8"
)
found = Analysis(
    ["start.py"],
    hiddenimports=[*collect_submodules("tencount.core"), *collect_submodules("tencount.gui")]
    + ["tencount.resources", "font_source_sans_pro"],
    datas=[
        *collect_data_files("tencount.resources"),
        *collect_data_files("tencount.docs"),
        *collect_data_files("font_source_sans_pro", includes=[*FONTS, "files/LICENSE.txt"]),
        *collect_data_files("qtawesome", includes=["fonts/phosphor*"]),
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
    name="tencount" if sys.platform == "linux" else "TenCount",
    console=False,
    upx=False,
    codesign_identity=os.environ.get("TENCOUNT_SIGN_IDENTITY") or None,
    **{"icon": str(MADE / "icons/tencount.ico"), "version": windows_details()} if sys.platform == "win32" else {},
)
files = [entry for entry in found.binaries + found.datas if wanted(*entry[:2])]
folder = COLLECT(program, files, name="TenCount", upx=False)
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
