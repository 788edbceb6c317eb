"""Casts, and snippets for the ops whose syntax no format declares."""

from mlir_lsp.dialects.shared.triton.casts import CASTS
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.rewrite.actions import Actions, Draft
from mlir_lsp.rewrite.generic import spell_op
from mlir_lsp.syntax.tree.form import Form

actions = Actions()

actions.casts("ttg", CASTS)
actions.templates(
    {
        "ttg.barrier": "$addrSpace",
        "ttg.memdesc_subslice": "%$src[$offsets] : $src_type -> $result_type",
        "ttg.warp_specialize": (
            "(%$capture) default {\n\t$body\n\tttg.warp_yield\n} "
            "partition0(%!$argument: $capture_type) num_warps($warps) {\n\tttg.warp_return\n} "
            ": ($capture_type) -> ()"
        ),
    }
)


@actions.completion("ttg.warp_specialize")
def partitions_op(form: Form, draft: Draft) -> None:
    """The custom form hides the op that takes the captures and holds the partitions."""
    type_ = FunctionType(tuple(use.type for use in draft.operands), ())
    partitions = ", ".join(draft.regions[1:])
    holder = spell_op(
        f"{form.name}.partitions", draft.operands.values(), type_, partitions and f" ({partitions})"
    )
    draft.regions[1:] = [f"{{ {holder} }}"]
    draft.operands.clear()
