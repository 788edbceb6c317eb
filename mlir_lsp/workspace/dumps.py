"""The pass dumps in a file, or in a folder that `--mlir-print-ir-tree-dir` filled."""

import re
from pathlib import Path

from mlir_lsp.lint.dumps.history import Dump, dumps_in
from mlir_lsp.lint.dumps.listings import ListingReader
from mlir_lsp.text.store import TextStore
from mlir_lsp.workspace.sources import read_text
from mlir_lsp.workspace.walking import files_in

_counters = re.compile(r"(?:\d+_)+").match


def dumps_at(path: Path) -> list[Dump]:
    """Raises `OSError` and `ValueError`."""
    reader, files = ListingReader(), _in_order(path) if path.is_dir() else [path]
    return [
        dump for file in files for dump in dumps_in(TextStore(read_text(file)), reader, str(file))
    ]


def _in_order(folder: Path) -> list[Path]:
    """A file's name starts with how many dumps there were of each op around it, and of its own."""
    files = files_in(folder, lambda _: [".mlir"], lambda *_: False, _give_up)
    named = ((match, file) for file in files if (match := _counters(file.name)))
    counted = sorted(([*map(int, match[0].split("_")[:-1])], file) for match, file in named)
    return [file for _, file in counted]


def _give_up(error: OSError) -> None:
    raise error
