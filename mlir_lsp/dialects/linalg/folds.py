"""A filled tensor is a splat, and each result has the sizes of its output."""

from mlir_lsp.analysis.values import shaped_ops
from mlir_lsp.analysis.values.folds import Folds
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.linalg.loops import outputs_of
from mlir_lsp.dialects.linalg.meaning.terms import yields_first_argument
from mlir_lsp.dialects.linalg.named import STRUCTURED

folds = Folds()

folds.each("linalg.", {"fill": shaped_ops.splat})
folds.assumes_body("linalg.fill")(yields_first_argument)
folds.outputs(STRUCTURED, outputs_of, llvm=EVERY_VERSION)
