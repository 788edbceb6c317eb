"""The syntax that `memref.prefetch` and `affine.prefetch` share."""

from mlir_lsp.ir.attributes import FALSE, TRUE
from mlir_lsp.ir.types import I32
from mlir_lsp.syntax.parser.op_parser import OpParser


def prefetch_hints(p: OpParser) -> None:
    """`, read, locality<3>, data`."""
    p.expect(",")
    p.set_attribute("isWrite", TRUE if p.one_of(("read", "write")) == "write" else FALSE)
    p.expect(",")
    p.expect_word("locality")
    p.expect("<")
    p.named_attribute("localityHint", I32)
    p.expect(">")
    p.expect(",")
    p.set_attribute("isDataCache", TRUE if p.one_of(("data", "instr")) == "data" else FALSE)
