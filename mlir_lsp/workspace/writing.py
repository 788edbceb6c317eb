"""Writing a file so that it holds its old contents or its new ones, and never a part."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_file(path: Path, data: bytes) -> None:
    """Makes the file and its folder, if need be."""
    if path.is_char_device() or path.is_fifo():
        path.write_bytes(data)
        return
    path.resolve().parent.mkdir(parents=True, exist_ok=True)
    with _replacing(path, data):
        pass


def replace_contents(path: Path, old: bytes, new: bytes) -> None:
    """Raises `ValueError` unless the file still holds `old`."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise ValueError("not a regular file, so it was not rewritten")
    if not os.access(path, os.W_OK):
        raise ValueError("the file is read-only")
    with _replacing(path, new):
        if path.read_bytes() != old:
            raise ValueError("the file changed meanwhile, so it was left alone")


@contextmanager
def _replacing(path: Path, data: bytes) -> Iterator[None]:
    """Writes a draft beside the file, which takes its place unless the block raises.

    click's `open_file(atomic=True)` will not do: it replaces the file even after a failed write.
    """
    path = path.resolve()
    draft = path.with_name(f".mlir-lsp-{os.urandom(6).hex()}")
    try:
        with draft.open("xb") as stream:
            if path.exists():
                status = path.stat()
                with suppress(OSError, AttributeError):
                    os.chown(draft, status.st_uid, status.st_gid)
                draft.chmod(status.st_mode)
            stream.write(data)
            stream.flush()
            os.fsync(stream)
        yield
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
