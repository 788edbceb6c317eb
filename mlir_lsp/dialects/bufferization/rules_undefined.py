"""What bufferization's ops do with the contents of tensors and buffers."""

from mlir_lsp.dialects.shared import buffers
from mlir_lsp.verify.rules import Rules

rules = Rules()

buffers.mark(rules, buffers.BLANK, "bufferization.alloc_tensor")
buffers.mark(rules, buffers.TOUCHES, "bufferization.clone bufferization.materialize_in_destination")
