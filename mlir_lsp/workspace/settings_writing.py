"""Adding to a settings file by insertions alone, so that every byte of it stays."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

_HEADING_COMMENT = re.compile(r"(?:(?:#.*\n)+\r?\n)?")
_OUR_TABLE = re.compile(r"^[ \t]*\[ *tool\.[\"']?mlir-lsp[\"']? *\].*\n", re.MULTILINE)
_LIST_OF_PACKS = re.compile(r"dialects[\"']?[ \t]*=[ \t]*\[")


def with_settings(text: str, shared: bool, packs: Sequence[str], version: int | str | None) -> str:
    """`shared` is for a `pyproject.toml`. Raises `ValueError` with what to add by hand.

    A version that is set stays. The packs go before those that are listed, which so still win.
    """
    if version and "llvm-version" not in _ours(tomllib.loads(text), shared):
        text = _with_value(text, shared, "llvm-version", version)
    listed = _ours(tomllib.loads(text), shared).get("dialects", [])
    if new := [name for name in packs if name not in listed]:
        text = _with_value(text, shared, "dialects", [*new, *listed])
    return text


def _ours(document: dict[str, Any], shared: bool) -> dict[str, Any]:
    return document["tool"]["mlir-lsp"] if shared else document


def _with_value(text: str, shared: bool, key: str, value: object) -> str:
    """Each likely place is tried, until the file parses to just what is wanted."""
    wanted = tomllib.loads(text)
    old = _ours(wanted, shared).get(key)
    _ours(wanted, shared)[key] = value
    line = f"{key} = {json.dumps(value)}"
    if isinstance(old, list) and isinstance(value, list):
        items = json.dumps(value[: len(value) - len(old)])[1:-1] + ", " * bool(old)
        insertions = ((found.end(), items) for found in _LIST_OF_PACKS.finditer(text))
    else:
        insertions = (each for each in _new_lines(text, shared, line))
    for offset, insertion in insertions:
        changed = text[:offset] + insertion + text[offset:]
        with suppress(ValueError):
            if tomllib.loads(changed) == wanted:
                return changed
    raise ValueError(f"cannot be added to; set `{line}` yourself")


def _new_lines(text: str, shared: bool, line: str) -> Iterator[tuple[int, str]]:
    end = "\r\n" if "\r\n" in text else "\n"
    for found in (_OUR_TABLE if shared else _HEADING_COMMENT).finditer(text):
        yield found.end(), line + end
    yield len(text), end + line + end
    yield len(text), f"{end}[tool.mlir-lsp]{end}{line}{end}"
