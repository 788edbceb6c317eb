"""The tile type."""

from mlir_lsp.codes.parsing import INVALID_TYPE
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.type("amx.tile")
def tile(p: OpParser, name: str) -> Type | None:
    p.expect("<")
    start = p.pos
    shape, element = p.dimensions(), p.type()
    span = p.span_from(start)
    p.expect(">")
    if not element.understood:
        return None
    if None in shape or str(element) not in ("f32", "f16", "bf16", "i32", "i8"):
        p.fail("a tile has static sizes and holds f32, f16, bf16, i32 or i8", span, INVALID_TYPE)
    body = f"<{''.join(f'{size}x' for size in shape)}{element.exact_text}>"
    return DialectType(name, (("shape", shape), ("elementType", element)), body)
