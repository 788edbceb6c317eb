"""Changing a settings file so that every other byte of it stays."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from mlir_lsp.catalog.versions import NEWER
from mlir_lsp.workspace.projects import FILE_NAMES, NO_PROJECT, Projects, absolute
from mlir_lsp.workspace.sources import decode
from mlir_lsp.workspace.writing import replace_contents, write_file

_HEADING_COMMENT = re.compile(r"(?:(?:#.*\n)+\r?\n)?")
_OUR_TABLE = re.compile(r"^[ \t]*\[ *tool\.[\"']?mlir-lsp[\"']? *\].*\n", re.MULTILINE)
_VERSION_VALUE = re.compile(r"""llvm-version["']?[ \t]*=[ \t]*(["']?\w+["']?)""")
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


def set_llvm_version(source: Path, version: int, new_file: Path) -> Path:
    """Sets it in the place that decides for `source`, and returns the file that was written."""
    value = "newer" if version == NEWER else version
    project = Projects().of_folder(absolute(source).parent)
    if project is NO_PROJECT:
        write_file(new_file, with_settings("", False, (), value).encode())
        return new_file
    path = Path(project.options.source)
    deciding = [
        index
        for index, override in enumerate(project.overrides)
        if override.llvm_version and override.paths.covers(absolute(source))
    ]
    old = path.read_bytes()
    saved, shared = decode(old), path.name != FILE_NAMES[0]
    if deciding or project.llvm_version:
        text = _with_other_version(saved.text, shared, max(deciding, default=None), value)
    else:
        text = with_settings(saved.text, shared, (), value)
    replace_contents(path, old, saved.encode(text))
    return path


def _with_other_version(text: str, shared: bool, override: int | None, value: int | str) -> str:
    wanted = tomllib.loads(text)
    ours = _ours(wanted, shared)
    (ours if override is None else ours["overrides"][override])["llvm-version"] = value
    for found in _VERSION_VALUE.finditer(text):
        changed = text[: found.start(1)] + json.dumps(value) + text[found.end(1) :]
        with suppress(ValueError):
            if tomllib.loads(changed) == wanted:
                return changed
    raise ValueError("the settings file spells it in a way that we cannot change")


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
