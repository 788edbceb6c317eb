"""Ranges of text as users count them."""

from dataclasses import dataclass

from mlir_lsp.text.store import TextStore


@dataclass(frozen=True, slots=True)
class Place:
    """Lines and columns count from 1, in characters. The end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int


def place_numbers(store: TextStore, start: int, end: int) -> tuple[int, int, int, int]:
    (line, column), (end_line, end_column) = store.position(start), store.position(end)
    return line + 1, column + 1, end_line + 1, end_column + 1
