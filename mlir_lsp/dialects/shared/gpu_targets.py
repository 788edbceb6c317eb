"""What the `target` attributes of the GPU dialects have in common."""

from collections.abc import Iterator

from mlir_lsp.ir.attributes import ArrayAttr, DialectAttr, StringAttr
from mlir_lsp.ir.types import DialectType


def check_target(target: DialectType | DialectAttr) -> Iterator[str]:
    if target.get("O") not in range(4):
        yield "the optimization level 'O' must be from 0 to 3"
    for name in ("triple", "chip"):
        if target.get(name) == "":
            yield f"'{name}' cannot be empty"
    if target.get("abi") not in (None, "400", "500", "600"):
        yield '\'abi\' must be "400", "500" or "600"'
    files = target.get("link")
    if isinstance(files, ArrayAttr) and not all(isinstance(f, StringAttr) for f in files.items):
        yield "'link' must list strings"
