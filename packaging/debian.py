"""A small Debian in a folder, for what this machine must not have or does not have. It needs root."""

import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from tools import Word, apt_install, output, run

# The mounts are private to the command, so they end with it and the folder is always safe to delete.
_ENTER = """
mkdir -p "$0/tmp/.X11-unix" /tmp/.X11-unix
mount -t proc proc "$0/proc"
mount -t tmpfs tmpfs "$0/dev/shm"
mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix"
exec chroot "$0" "$@"
"""


@dataclass(frozen=True)
class Debian:
    root: Path

    @classmethod
    def minimal(cls, suite: str, root: Path) -> Debian:
        if os.geteuid() != 0:
            sys.exit("Setting up Debian in a folder needs root.")
        unfinished = root / "debootstrap"
        if not root.exists() or unfinished.exists():
            apt_install("debootstrap")
            shutil.rmtree(root, ignore_errors=True)
            root.parent.mkdir(parents=True, exist_ok=True)
            run("unshare", "--mount", "debootstrap", "--variant=minbase", suite, root, _mirror())
        ways_out = re.findall(r".*::(?:Proxy|Check-).*\n", output("apt-config", "dump", "Acquire"))
        (root / "etc/apt/apt.conf.d/99host").write_text("".join(ways_out))
        return cls(root)

    def command(self, *command: Word, **environment: str) -> list[Word]:
        """Nothing of this machine's environment reaches it."""
        given = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "LANG": "C.UTF-8", **environment}
        settings = [f"{name}={value}" for name, value in given.items()]
        return ["unshare", "--mount", "sh", "-ec", _ENTER, self.root, "env", "-i", *settings, *command]

    def apt(self, *arguments: str) -> None:
        command = ("apt-get", "-yqq", "-oDpkg::Use-Pty=0", "--no-install-recommends", *arguments)
        output(*self.command(*command, DEBIAN_FRONTEND="noninteractive"))

    def inside(self, path: Path) -> str:
        """What a path under the root is called there."""
        return f"/{path.relative_to(self.root)}"


def _mirror() -> str:
    """The one that this machine's apt uses."""
    run("apt-get", "update", "-qq")
    mirrors = output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    return mirrors[0] if mirrors else sys.exit("This machine's apt sources name no Debian mirror.")
