"""Writing to a terminal so that text from a file stays text."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn, TextIO

import click

from mlir_lsp.workspace.sources import readable

# Controls other than the tab, line separators, and the marks that reorder text.
_unprintable = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """On one line, with anything that a terminal would obey spelt out."""
    return _unprintable.sub(lambda match: ascii(match[0])[1:-1], readable(text))


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or is_terminal(stream)


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def write(text: str, stream: TextIO) -> None:
    """What the stream's encoding lacks is escaped."""
    encoding = stream.encoding or "utf-8"
    _echo(text.encode(encoding, "backslashreplace").decode(encoding) + "\n", stream)


def write_bytes(data: bytes) -> None:
    """To standard output, as they are."""
    _echo(data, sys.stdout)


def _echo(output: str | bytes, stream: TextIO) -> None:
    try:
        click.echo(output, stream, nl=False, color=True)
    except OSError as error:
        if isinstance(error, BrokenPipeError) and stream is sys.stdout:
            with suppress(OSError):  # Or Python 3.14 reports the rest as unwritten, at exit.
                stream.close()
        raise OSError(error.errno, f"cannot write the output: {reason(error)}") from None


@contextmanager
def whole_output() -> Iterator[None]:
    """Within it, output is either written whole or ends the run with one line and exit code 2."""
    sys.stderr = _buffered(sys.stderr) if sys.stderr else io.StringIO()
    if sys.stdout is None:
        give_up("cannot write the output: standard output is closed")
    sys.stdout = _buffered(sys.stdout)
    try:
        yield
    except OSError as error:
        with suppress(OSError):
            complain(reason(error))
        # Or Python would try the same write again at exit, and report it again.
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError):
                stream.close()
        raise SystemExit(2) from None


def _buffered(stream: TextIO) -> TextIO:
    """Under `PYTHONUNBUFFERED`, Python takes a write that was cut short for a success."""
    if not isinstance(raw := stream.buffer, io.RawIOBase):
        return stream
    return io.TextIOWrapper(
        io.BufferedWriter(raw), stream.encoding, stream.errors, line_buffering=True
    )


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def complain(message: object, *details: str) -> None:
    write(f"mlir-lsp: {printable(str(message))}", sys.stderr)
    for line in details:
        write(f"  {printable(line)}", sys.stderr)


def give_up(message: object, *details: str) -> NoReturn:
    complain(message, *details)
    raise SystemExit(2)
