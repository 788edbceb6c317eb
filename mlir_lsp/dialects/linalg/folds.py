"""A filled tensor is a splat."""

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.registry import register_folds

register_folds("linalg.", {"fill": shaped_ops.splat})
