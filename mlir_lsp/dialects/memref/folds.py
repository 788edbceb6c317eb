"""Shapes of memrefs."""

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.folds import Folds

folds = Folds()

folds.each("memref.", {"dim": shaped_ops.dimension, "rank": shaped_ops.rank})
