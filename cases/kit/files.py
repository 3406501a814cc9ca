"""The files in a folder or a zip, as one flat list.

Nothing is unpacked under its own name, so no archive can write anywhere. A file is read only when it is needed.
"""

from __future__ import annotations

import io
import lzma
import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import IO

# What zipfile raises on an archive that is damaged, encrypted or of a kind that it does not know.
UNREADABLE = (OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)
# A script, ELF, and three kinds of Mach-O.
PROGRAM_STARTS = (b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
NAMES_ARE_UTF8 = 0x800


@dataclass(frozen=True)
class File:
    """A file in the download. A folder is listed as a file with an empty name, so that an empty one is not lost."""

    # Where the teacher finds it, from the top of the download.
    path: tuple[str, ...]
    # What its author called it.
    name: str
    size: int = 0
    open: Callable[[], IO[bytes]] = io.BytesIO
    is_executable: bool = False
    on_disk: Path | None = None
    # How many attempts its author handed in after this one, where the platform tells.
    age: int = 0

    def __str__(self) -> str:
        return "/".join(self.path)

    def has_suffix(self, *suffixes: str) -> bool:
        return self.name.lower().endswith(suffixes)

    def read(self, most: int | None = None) -> bytes:
        """Reads at most the size that the archive states, whatever it really holds."""
        with self.open() as stream:
            return stream.read(self.size if most is None else min(most, self.size))

    def start(self, length: int) -> bytes:
        """The first bytes, or none of a damaged file. The damage is reported when its owner is graded."""
        with suppress(*UNREADABLE):
            return self.read(length)
        return b""

    def is_program(self) -> bool:
        """Every file on a Windows disk is marked executable, and a Java class starts as a Mac's program does."""
        return self.is_executable and not self.has_suffix(".class") and self.start(4).startswith(PROGRAM_STARTS)


def normal(name: str) -> str:
    """Joins each accent with its letter (NFC), as a roster has it. macOS stores the two apart."""
    return unicodedata.normalize("NFC", name)


def in_folder(folder: Path, skipped: Path | None) -> Iterator[File]:
    """Follows a link to a folder only at the top."""
    for entry in sorted(folder.absolute().iterdir()):
        if entry.name.startswith(".") or entry.resolve() == skipped:
            continue
        if not entry.is_dir():
            yield on_disk(entry, (entry.name,))
            continue
        yield File((normal(entry.name), ""), "")
        for inner, _, names in os.walk(entry):
            for path in (Path(inner, name) for name in names):
                yield on_disk(path, path.relative_to(entry.parent).parts)


def on_disk(file: Path, path: tuple[str, ...]) -> File:
    path = tuple(map(normal, path))
    if not file.is_file():
        return File(path, path[-1])
    return File(path, path[-1], file.stat().st_size, lambda: file.open("rb"), os.access(file, os.X_OK), file)


def in_zip(archive: zipfile.ZipFile, prefix: tuple[str, ...] = ()) -> Iterator[File]:
    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & NAMES_ARE_UTF8:
            # macOS and Linux write UTF-8 without saying so.
            with suppress(UnicodeError):
                name = name.encode("cp437").decode("utf-8")
        *folders, name = normal(name).replace("\\", "/").split("/")
        path = (*prefix, *(folder for folder in folders if folder not in ("", ".", "..")), name)
        is_executable = bool(member.external_attr >> 16 & stat.S_IXUSR)
        if any(path):
            yield File(path, name, member.file_size, partial(archive.open, member), is_executable)


def inside(archive: File) -> list[File]:
    return list(in_zip(zipfile.ZipFile(io.BytesIO(archive.read())), archive.path))


def without_litter(files: Iterable[File]) -> list[File]:
    """Takes the name from what a file manager leaves behind. Its folder stays listed, since that may be a student."""
    litter = ("thumbs.db", "desktop.ini")
    return [
        replace(file, name="") if file.name.startswith(".") or file.name.lower() in litter else file
        for file in files
        if "__MACOSX" not in file.path
    ]
