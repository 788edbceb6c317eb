"""What newer LLVM allows of these ops."""

from mlir_lsp.ir.types import MemRefType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


@syntax.newer_use("linalg.pack linalg.unpack")
def on_memrefs(p: OpParser) -> bool:
    uses = [use for group in p.groups.values() for use in group]
    return sum(isinstance(use.type, MemRefType) for use in uses) == 2 and not p.named_results
