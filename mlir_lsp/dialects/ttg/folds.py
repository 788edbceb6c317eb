"""A change of layout keeps every element."""

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.folds import Folds
from mlir_lsp.dialects.shared.triton.types import CONSTANT_OP

folds = Folds()

folds.writes("ttg", CONSTANT_OP)
folds.op("ttg.convert_layout")(shaped_ops.retype)
