"""Where cf's branches go."""

from mlir_lsp.analysis.values.runs import Runs, jump, jump_if, switch
from mlir_lsp.catalog.versions import EVERY_VERSION

folds = Runs()

folds.branch("cf.br", jump, llvm=EVERY_VERSION)
folds.branch("cf.cond_br", jump_if("trueDestOperands", "falseDestOperands"), llvm=EVERY_VERSION)
folds.branch("cf.switch", switch, llvm=EVERY_VERSION)
