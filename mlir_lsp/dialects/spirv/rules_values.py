"""The SPIR-V ops that known operands can leave without a value."""

from mlir_lsp.dialects.shared.value_warnings import warn_about

warn_about("spirv.", "SDiv UDiv SRem SMod UMod FRem FMod ConvertFToS ConvertFToU")
warn_about("spirv.", "ShiftLeftLogical ShiftRightArithmetic ShiftRightLogical")
warn_about("spirv.", "BitFieldInsert BitFieldSExtract BitFieldUExtract")
warn_about(
    "spirv.",
    "IAdd ISub IMul",
    when=lambda form: form.attributes.keys() & {"no_signed_wrap", "no_unsigned_wrap"},
)
