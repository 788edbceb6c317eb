"""What is written for Shardy's ops."""

from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.rewrite.actions import Actions, Draft
from mlir_lsp.syntax.tree.form import Form

actions = Actions()

_ANNOTATIONS = "sdy.sharding_constraint sdy.reshard sdy.propagation_barrier sdy.sharding_group"

actions.templates(
    dict.fromkeys(["sdy.sharding_constraint", "sdy.reshard"], "%$input <@$mesh, [$axes]> : $type")
)


@actions.completion(f"{_ANNOTATIONS} sdy.manual_computation sdy.named_computation")
def no_generic_form(form: Form, draft: Draft) -> None:
    raise Unspellable("its shardings are not read")
