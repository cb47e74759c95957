"""Read text however it was saved, and write files whole or not at all."""

import hashlib
import os
import sys
import uuid
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from lzma import LZMAError
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any, Literal

import numpy as np
from bs4 import UnicodeDammit
from numpy.typing import NDArray
from xopen import xopen

from ppilab.errors import InputError

StrPath = str | os.PathLike[str]


@contextmanager
def opened(path: StrPath, mode: Literal["rt", "rb"], **options: Any) -> Iterator[IO[Any]]:
    """A plain or compressed file, whose faults become a message wherever in it they lie."""
    try:
        with xopen(path, mode, threads=0, **options) as file:
            yield file
    except (OSError, EOFError, LZMAError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', 0) or error}") from None


def read_text(path: StrPath) -> str:
    """The text of a plain or compressed file in UTF-8, UTF-16 or Windows-1252."""
    with opened(path, "rb") as file:
        content = file.read()
    if not content:
        return ""
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise InputError(f"{path} is not a text file. Save it as plain text in UTF-8.")
    return text


@contextmanager
def atomic_path(path: StrPath) -> Iterator[Path]:
    """Yield a scratch path with the same suffix, which becomes `path` if the block succeeds."""
    target = Path(path).resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".{uuid.uuid4().hex}{target.suffix}")
    try:
        yield scratch
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)


@contextmanager
def text_output(path: StrPath) -> Iterator[IO[str]]:
    """Standard output for `-`; else a file, compressed if its suffix says so."""
    if path == "-":
        yield sys.stdout
        return
    # A device or a pipe, such as /dev/null, must be written to and not replaced.
    special = Path(path).exists() and not Path(path).is_file()
    with (
        nullcontext(path) if special else atomic_path(path) as target,
        xopen(target, "wt", threads=0, encoding="utf-8", newline="") as file,
    ):
        yield file


def write_text(text: str, path: StrPath) -> None:
    with text_output(path) as file:
        file.write(text)


def write_array(array: NDArray, path: StrPath) -> None:
    with atomic_path(path) as scratch, scratch.open("wb") as file:
        # Given a real file, NumPy writes to it directly and does not say that the disk is full.
        np.save(SimpleNamespace(write=file.write), array, allow_pickle=False)


def read_arrays(paths: Iterable[StrPath]) -> NDArray:
    """The arrays of several jobs, one below the other."""
    return np.concatenate([read_array(path) for path in paths])


def read_named_arrays(paths: Iterable[StrPath]) -> dict[str, NDArray]:
    return {Path(path).stem: read_array(path) for path in paths}


def read_array(path: StrPath) -> NDArray:
    try:
        return np.load(path)
    except (ValueError, EOFError):
        raise InputError(f"{path} is damaged. Delete it to have it made again.") from None


def file_checksum(path: Path, kind: str = "sha256") -> str:
    git_header = f"blob {path.stat().st_size}\0".encode()
    start = hashlib.sha1(git_header) if kind == "git-blob" else hashlib.new(kind)
    with path.open("rb") as file:
        return f"{kind}:{hashlib.file_digest(file, lambda: start).hexdigest()}"
