"""Snippets for the linalg ops whose syntax no format declares in full."""

from collections.abc import Sequence

from mlir_lsp.catalog.versions import EVERY_VERSION, NEWER, since
from mlir_lsp.dialects.linalg.named import NAMED_OPS_IN
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import element_of
from mlir_lsp.rewrite.actions import Actions
from mlir_lsp.rewrite.templates import BODY, ins_outs
from mlir_lsp.syntax.tree.ops import Op, Region

actions = Actions()

_INPUT_AND_INIT = "ins(%$input : $input_type) outs(%$init : $init_type)"
_OPERANDS = "ins(%$inputs : $inputs_type) outs(%$outputs : $outputs_type)"

actions.templates(
    {
        "linalg.broadcast": f"{_INPUT_AND_INIT} dimensions = [$dimensions]",
        "linalg.contract": f"indexing_maps = [$indexing_maps] {ins_outs()}",
        "linalg.elementwise": f"kind=#linalg.elementwise_kind<$kind> {ins_outs()}",
        "linalg.generic": "{indexing_maps = [$indexing_maps], iterator_types = [$iterator_types]}"
        "⟦ ins(%$inputs : $inputs_type)⟧ outs(%$outputs : $outputs_type)"
        f" {BODY}⟦ -> (⟪$outputs_type⟫)⟧",
        "linalg.map": f"{{ $payload_op }} {_OPERANDS}",
        "linalg.reduce": f"{{ $payload_op }} {_OPERANDS} dimensions = [$dimensions]",
        "linalg.softmax": "dimension($dimension) ins(%$input : $input_type)"
        " outs(%$output : $output_type)⟦ -> ⟪$output_type⟫⟧",
        "linalg.transpose": f"{_INPUT_AND_INIT} permutation = [$permutation]",
        "linalg.yield": "⟦ ⟪%$values⟫ : ⟪$values_type⟫⟧",
    },
    llvm=EVERY_VERSION,
)
actions.templates({"linalg.elementwise": f"<$kind> {ins_outs()}"}, llvm=since(NEWER))


actions.variants(
    "linalg.generic",
    {
        "": "{indexing_maps = [$indexing_maps], iterator_types = [$iterator_types]}"
        " ins(%$input : $input_type) outs(⟪+%$output⟫ : ⟪+$output_type⟫) {\n"
        "^bb0(%!$in: $in_type, ⟪+%!$out: $out_type⟫):\n\t$body\n"
        "\tlinalg.yield ⟪+%$value⟫ : ⟪+$out_type⟫\n}⟦ -> (⟪$output_type⟫)⟧"
    },
    llvm=EVERY_VERSION,
)


def _inputs(count: int) -> str:
    names = {1: ["input"], 2: ["lhs", "rhs"]}.get(count, [f"input{n + 1}" for n in range(count)])
    return ", ".join(f"%${name}" for name in names)


_COUNTS = {op.name: op.inputs for ops in NAMED_OPS_IN.values() for op in ops.values()}
for _name in _COUNTS.keys() - {"linalg.elementwise"}:
    actions.variants(_name, {"": ins_outs(inputs=_inputs(_COUNTS[_name]))}, llvm=EVERY_VERSION)


@actions.awaited("linalg.yield", llvm=EVERY_VERSION)
def elements_of_outputs(parent: Op, region: Region) -> Sequence[Type] | None:
    outputs = [use for name in ("outputs", "inits", "init") for use in parent.form.group(name)]
    return [element_of(use.type) for use in outputs] or None
