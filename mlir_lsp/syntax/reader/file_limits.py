"""Documents that are not read at all."""

from mlir_lsp.codes.tool import BYTECODE, FILE_SIZE_LIMIT
from mlir_lsp.syntax.tree.problem import Problem
from mlir_lsp.text.store import TextStore

LARGEST_FILE = 1 << 30
"""In characters."""

# The third byte of the magic number is no UTF-8, so each decoder makes something else of it.
_BYTECODE = tuple(f"ML{char}R" for char in "\xef\ufffd\udcef")

NEEDS_A_TOOL = (
    "this is MLIR bytecode; to read it, name a tool that prints it as text, such as mlir-opt, "
    "with --tool or the editor's setting mlirLsp.tool"
)
TOO_LARGE = Problem((0, 1), "the file is larger than the limit of 1 GiB", code=FILE_SIZE_LIMIT)


def refusal_of(store: TextStore) -> Problem | None:
    if store.chunks[0].text.startswith(_BYTECODE):
        return Problem((0, 1), NEEDS_A_TOOL, code=BYTECODE)
    return TOO_LARGE if len(store) > LARGEST_FILE else None
