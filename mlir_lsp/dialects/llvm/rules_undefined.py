"""Divisions by zero, and pointers to a stack that is gone."""

from mlir_lsp.codes.undefined_behaviour import STACK_BUFFER_RETURNED
from mlir_lsp.dialects.shared import buffers, lifetimes
from mlir_lsp.dialects.shared.value_warnings import warn_about_divisions
from mlir_lsp.verify.rules import Rules

rules = Rules()

buffers.mark(rules, buffers.VIEW, "llvm.getelementptr llvm.addrspacecast llvm.bitcast")
buffers.mark(rules, buffers.ON_STACK, "llvm.alloca")
rules.refuses_attributes("llvm.alloca")

warn_about_divisions(rules, "llvm.", "sdiv udiv srem urem")
rules.contextual(STACK_BUFFER_RETURNED, "llvm.return", lifetimes.hands_out_memory)(
    lifetimes.check_stack_escape
)
