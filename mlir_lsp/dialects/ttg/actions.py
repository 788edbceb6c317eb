"""Casts, and snippets for the ops whose syntax no format declares."""

from mlir_lsp.dialects.shared.triton.casts import CASTS
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.rewrite.actions import Actions, Draft
from mlir_lsp.syntax.tree.form import Form

actions = Actions()

actions.casts("ttg", CASTS)
actions.templates(
    {
        "ttg.barrier": "$addrSpace",
        "ttg.memdesc_subslice": "%$src[$offsets] : $src_type -> $result_type",
        "ttg.warp_specialize": (
            "(%$capture) default {\n\t$body\n\tttg.warp_yield\n} "
            "partition0(%$argument: $capture_type) num_warps($warps) {\n\tttg.warp_return\n} "
            ": ($capture_type) -> ()"
        ),
    }
)


@actions.completion("ttg.warp_specialize")
def no_generic_form(form: Form, draft: Draft) -> None:
    raise Unspellable("the op that holds its partitions differs by release")
