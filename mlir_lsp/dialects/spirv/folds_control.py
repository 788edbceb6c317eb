"""How SPIR-V's calls and branches run."""

from mlir_lsp.analysis.values.runs import Runs, calling, jump, jump_if

folds = Runs()

folds.branch("spirv.Branch", jump)
folds.branch("spirv.BranchConditional", jump_if("trueTargetOperands", "falseTargetOperands"))
folds.run("spirv.FunctionCall")(
    calling(
        "spirv.func",
        "spirv.ReturnValue",
        lambda call, function: "linkage_attributes" not in function.attributes,
    )
)
