"""A filled tensor is a splat."""

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.folds import Folds

folds = Folds()

folds.each("linalg.", {"fill": shaped_ops.splat})
