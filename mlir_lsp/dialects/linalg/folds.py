"""A filled tensor is a splat."""

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.folds import Folds
from mlir_lsp.dialects.linalg.meaning.terms import yields_first_argument

folds = Folds()

folds.each("linalg.", {"fill": shaped_ops.splat})
folds.assumes_body("linalg.fill")(yields_first_argument)
