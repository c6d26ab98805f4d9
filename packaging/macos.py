"""TenCount.app, in a disk image."""

import os
import platform
from pathlib import Path

import compiled
import freeze
from tools import DIST, VERSION, fresh, run


def build() -> list[Path]:
    # An app whose signature is broken is reported as damaged, and PyInstaller would only warn.
    os.environ["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] = "1"
    made = freeze.natively()
    compiled.expect_in(made / "TenCount.app")
    disk = fresh(made / "disk")
    for name in ("TenCount.app", "Licenses.txt"):
        (made / name).rename(disk / name)
    (disk / "Applications").symlink_to("/Applications")
    image = DIST / f"TenCount-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "TenCount", "-srcfolder", disk, image)
    # PyInstaller has signed the app with the same identity.
    if identity := os.environ.get("TENCOUNT_SIGN_IDENTITY"):
        run("codesign", "--timestamp", "--sign", identity, image)
    if profile := os.environ.get("TENCOUNT_NOTARY_PROFILE"):
        run("xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait")
        run("xcrun", "stapler", "staple", image)
    return [image]
