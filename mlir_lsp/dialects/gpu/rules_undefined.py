"""The life of a device's buffers."""

from mlir_lsp.codes.undefined_behaviour import DOUBLE_FREE
from mlir_lsp.dialects.shared import buffers, lifetimes
from mlir_lsp.verify.rules import Rules

rules = Rules()

buffers.mark(rules, buffers.BLANK, "gpu.alloc")
buffers.mark(rules, buffers.FREES, "gpu.dealloc")
buffers.mark(rules, buffers.TOUCHES, "gpu.memcpy gpu.memset gpu.launch_func")

rules.contextual(DOUBLE_FREE, "gpu.dealloc")(lifetimes.check_free)
