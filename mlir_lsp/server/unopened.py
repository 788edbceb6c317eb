"""Workspace symbols from the files that are not open, which are searched but not parsed."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice, starmap
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from mlir_lsp.ide.navigation.outline import Kind, guess_entries, matches
from mlir_lsp.text.store import Encoding, TextStore
from mlir_lsp.workspace.sources import read_text, readable
from mlir_lsp.workspace.walking import files_in

MOST_SYMBOLS = 500
SYMBOL_KINDS: dict[Kind, types.SymbolKind] = {
    "part": types.SymbolKind.Namespace,
    "module": types.SymbolKind.Module,
    "function": types.SymbolKind.Function,
    "global": types.SymbolKind.Variable,
}

_MOST_FILES = 10_000
_LARGEST_FILE = 4 << 20
_SKIPPED_FOLDERS = ("node_modules", "__pycache__")


def unopened_symbols(
    folders: Mapping[Path, Sequence[str]],
    open_uris: Collection[str],
    query: str,
    encoding: Encoding,
) -> list[types.SymbolInformation]:
    """`folders` gives the extensions to look for in each."""
    files = chain.from_iterable(starmap(_files_in, folders.items()))
    paths = dict.fromkeys(islice(files, _MOST_FILES))
    opened = set(map(to_fs_path, open_uris))
    found = (
        types.SymbolInformation(
            location=types.Location(
                Path(path).as_uri(),
                types.Range(types.Position(line, start), types.Position(line, end)),
            ),
            name=name,
            kind=SYMBOL_KINDS[kind],
        )
        for path in paths
        if path not in opened
        for name, kind, line, start, end in _current_symbols(path, encoding)
        if matches(query, name)
    )
    return list(islice(found, MOST_SYMBOLS))


def _files_in(top: Path, extensions: Sequence[str]) -> Iterator[str]:
    found = files_in(top, lambda _: extensions, lambda path, _: path.name in _SKIPPED_FOLDERS)
    return map(str, found)


def _current_symbols(path: str, encoding: Encoding) -> list[tuple[str, Kind, int, int, int]]:
    try:
        status = os.stat(path)
        return (
            _symbols(path, status.st_mtime_ns, encoding) if status.st_size <= _LARGEST_FILE else []
        )
    except (OSError, ValueError):
        return []


@lru_cache(maxsize=_MOST_FILES)
def _symbols(path: str, modified: int, encoding: Encoding) -> list[tuple[str, Kind, int, int, int]]:
    text = readable(read_text(Path(path)))
    position = TextStore(text).position
    return [
        (
            entry.name,
            entry.kind,
            *position(entry.span[0], encoding),
            position(entry.span[1], encoding)[1],
        )
        for entry in guess_entries(text)
    ]
