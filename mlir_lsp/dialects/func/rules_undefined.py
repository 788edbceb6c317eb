"""Buffers that leave a function when their life is over."""

from mlir_lsp.codes.undefined_behaviour import STACK_BUFFER_RETURNED
from mlir_lsp.dialects.shared import buffers, lifetimes
from mlir_lsp.verify.rules import Rules

rules = Rules()

buffers.mark(rules, buffers.TOUCHES, "func.call func.call_indirect func.return")

rules.contextual(STACK_BUFFER_RETURNED, "func.return", lifetimes.hands_out_memory)(
    lifetimes.check_stack_escape
)
