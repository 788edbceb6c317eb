"""The arm_sme dialect."""

from mlir_lsp.catalog.dialect import LLVM_MANUAL, Dialect

DIALECT = Dialect(__name__, f"{LLVM_MANUAL}/ArmSME/", rules=["rules"], syntax=["syntax_retired"])
