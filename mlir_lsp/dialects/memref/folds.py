"""Shapes of memrefs."""

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.registry import register_folds

register_folds("memref.", {"dim": shaped_ops.dimension, "rank": shaped_ops.rank})
