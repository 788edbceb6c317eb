"""XeVM's target attribute."""

from mlir_lsp.dialects.shared.gpu_targets import check_target
from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.check("#xevm.target")(check_target)
