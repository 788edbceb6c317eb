"""Snippets for the llvm ops whose syntax no format declares in full."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import function_variants

actions = Actions()

_COMPARISON = '"$predicate" %$lhs, %$rhs : $lhs_type'
_SIGNATURE = ": ($arguments_type) -> ($result_types)"

actions.directive_templates(
    {
        "IndirectBrOpSucessors": "[$1]",
        "InsertExtractValueElementType": "",
        "LLVMLinkage": "$0",
        "ShuffleType": "",
        "SwitchOpCases": "[$case: $2]",
    }
)
actions.templates(
    {
        "llvm.alloca": "%$arraySize x $elem_type : ($arraySize_type) -> !llvm.ptr",
        "llvm.call": f"@$callee(%$arguments) {_SIGNATURE}",
        "llvm.call_intrinsic": f'"llvm.$intrinsic"(%$arguments) {_SIGNATURE}',
        "llvm.fcmp": _COMPARISON,
        "llvm.getelementptr": "%$base[$indices] : ($operand_types) -> $base_type, $elem_type",
        "llvm.icmp": _COMPARISON,
        "llvm.invoke": f"@$callee(%$arguments) to ^$normalDest unwind ^$unwindDest {_SIGNATURE}",
        "llvm.landingpad": "cleanup : $res_type",
        "llvm.mlir.global": "internal⟦ constant⟧ @$sym_name($value) : $global_type",
    },
    llvm=EVERY_VERSION,
)
actions.variants("llvm.mlir.constant", {"": "($value : $res_type) : $res_type"}, llvm=EVERY_VERSION)
actions.variants("llvm.func", function_variants("llvm.return"), llvm=EVERY_VERSION)
