"""The tokens and barriers of the ops on tensor memory."""

import re

from mlir_lsp.dialects.shared.triton.types import TOKEN
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

syntax = Syntax()

_function_type = re.compile(r":\s*\(!").search


@syntax.directive("Token")
def token(p: OpParser, awaited: Slot, result: Slot) -> None:
    """With `[]` or `[%earlier]`, the op gives a token."""
    if p.accept("["):
        awaited.set(p.operand() if p.at_operand() else None)
        result.set(TOKEN)
        p.expect("]")


@syntax.directive("BarriersAndPreds")
def barriers(p: OpParser, barriers: Slot, conditions: Slot) -> None:
    """Any number of `, %barrier[%condition]`."""
    if _function_type(p.text, p.pos):
        raise Unreadable  # Release 3.3 ends the op with a function type.
    found, guards = [], []
    while p.accept(","):
        found.append(p.operand())
        p.expect("[")
        guards.append(p.operand())
        p.expect("]")
    barriers.set(found)
    conditions.set(guards)
