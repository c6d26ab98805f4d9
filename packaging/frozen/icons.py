"""Draws the icon at every size, into the folder given: as PNGs, a Windows .ico and a Mac .icns."""

import struct
import sys
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader, QPainter

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_KINDS = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09", 1024: b"ic10"}


def draw(folder: Path, size: int) -> bytes:
    reader = QImageReader(str(files("tencount.resources") / "icons" / "tencount.svg"))
    reader.setScaledSize(QSize(size, size))
    reader.read().save(str(path := folder / f"{size}.png"))
    return path.read_bytes()


def ico(pictures: dict[int, bytes]) -> bytes:
    """Qt writes only one size to a file. Both formats are a short index to PNGs."""
    index, body = struct.pack("<3H", 0, 1, len(ICO_SIZES)), b""
    for size in ICO_SIZES:
        offset = 6 + 16 * len(ICO_SIZES) + len(body)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(pictures[size]), offset)
        body += pictures[size]
    return index + body


def icns(pictures: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, pictures[size]) for size, kind in ICNS_KINDS.items()))


def welcome(icon: QImage) -> QImage:
    """The strip beside the Windows installer's first page, at twice its size for sharp screens."""
    strip = QImage(328, 628, QImage.Format.Format_RGB32)
    strip.fill(icon.pixelColor(icon.width() // 2, icon.height() // 16))
    with QPainter(strip) as painter:
        painter.drawImage((strip.width() - icon.width()) // 2, 60, icon)
    return strip


def main(folder: Path) -> None:
    folder.mkdir()
    pictures = {size: draw(folder, size) for size in {*ICO_SIZES, *ICNS_KINDS}}
    (folder / "tencount.ico").write_bytes(ico(pictures))
    (folder / "tencount.icns").write_bytes(icns(pictures))
    welcome(QImage.fromData(pictures[256])).save(str(folder / "welcome.bmp"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
