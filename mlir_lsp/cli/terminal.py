"""Writing to a terminal so that text from a file stays text."""

import os
import re
import sys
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
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding), stream, color=True)


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def complain(message: object) -> None:
    write(f"mlir-lsp: {printable(str(message))}", sys.stderr)


def give_up(message: object) -> NoReturn:
    complain(message)
    raise SystemExit(2)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
