"""How newer LLVM writes these ops."""

from mlir_lsp.dialects.shared.rounding import ROUNDING_KEYWORDS
from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

syntax.newer_keywords("math", ROUNDING_KEYWORDS)
