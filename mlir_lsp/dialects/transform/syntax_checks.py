"""What the transform dialect's types must satisfy."""

from collections.abc import Iterator

from mlir_lsp.ir.attributes import DialectAttr
from mlir_lsp.ir.types import DialectType, IntegerType
from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()


@syntax.check("!transform.param")
def parameter_type(node: DialectType | DialectAttr) -> Iterator[str]:
    held = node.get("type")
    if not isinstance(held, IntegerType) or held.width > 64:
        yield f"a parameter is an integer of at most 64 bits, not '{held}'"
