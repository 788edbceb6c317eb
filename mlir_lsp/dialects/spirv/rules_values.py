"""The SPIR-V ops that known operands can leave without a value."""

from mlir_lsp.dialects.shared.value_warnings import warn_about
from mlir_lsp.verify.rules import Rules

rules = Rules()

warn_about(rules, "spirv.", "SDiv UDiv SRem SMod UMod FRem FMod ConvertFToS ConvertFToU")
warn_about(rules, "spirv.", "ShiftLeftLogical ShiftRightArithmetic ShiftRightLogical")
warn_about(rules, "spirv.", "BitFieldInsert BitFieldSExtract BitFieldUExtract")
warn_about(
    rules,
    "spirv.",
    "IAdd ISub IMul",
    when=lambda form: form.attributes.keys() & {"no_signed_wrap", "no_unsigned_wrap"},
)
