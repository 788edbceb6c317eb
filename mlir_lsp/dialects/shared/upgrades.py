"""Migrations that the ops of several dialects have in common."""

import re
from math import prod

from mlir_lsp.analysis.document import Document
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    IntegerAttr,
)
from mlir_lsp.ir.types import (
    I32,
    RankedType,
)
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.rewrite.upgrading.older import own_text, reading, target_of
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, needed
from mlir_lsp.syntax.tree.ops import Op

_WINOGRAD_SIZES = [(2, 3), (4, 3), (2, 5)]
"""Each `m` and `r`, in the order of the enum that replaced them."""

_before_types = re.compile(r"\]\s*\](?=\s*(?:\{.*\}\s*)?:)", re.DOTALL).search


def choose_winograd(up: Upgrade) -> None:
    sizes = tuple(needed(up.take(name), IntegerAttr).value for name in "mr")
    if sizes not in _WINOGRAD_SIZES:
        raise NoUpgrade
    up.set("fmr", IntegerAttr(_WINOGRAD_SIZES.index(sizes), I32))


def add_output_shape(document: Document, op: Op) -> Action | None:
    """Before LLVM 19, `expand_shape` worked out its one dynamic size in each group."""
    form, rewrite = op.form, Rewrite(document)
    groups_end = None if form.parsed else _before_types(form.text, 0, form.end)
    if not groups_end or "output_shape" in form.text:
        return None
    at = groups_end.end()
    text = f"{form.text[:at]} output_shape []{form.text[at : form.end]}"
    trial = reading(document, op, text, target_of(document))
    if not trial:
        return None
    source, sizes = trial.operands[0], needed(trial.result_type, RankedType).shape
    spelt = [str(size) for size in sizes]
    lines = []

    def define(stem: str, text: str) -> str:
        name = rewrite.fresh_name(op, f"{op.names[0]}_{stem}")
        lines.append(f"{name} = {text}")
        return name

    for axis, group in enumerate(needed(trial.attributes["reassociation"], ArrayAttr).items):
        dims = [needed(item, IntegerAttr).value for item in needed(group, ArrayAttr).items]
        if not all(0 <= dim < len(sizes) for dim in dims):
            return None
        factor = prod(size for dim in dims if (size := sizes[dim]) is not None)
        dynamic = [dim for dim in dims if sizes[dim] is None]
        if len(dynamic) > 1 or (dynamic and not factor):
            return None
        for dim in dynamic:
            index = define("axis", f"arith.constant {axis} : index")
            asked = f"{own_text(op, source.span)}, {index} : {source.type.exact_text}"
            spelt[dim] = define("size", f"{form.dialect}.dim {asked}")
            if factor > 1:
                divisor = define("factor", f"arith.constant {factor} : index")
                spelt[dim] = define("size", f"arith.divui {spelt[dim]}, {divisor} : index")
    if lines:
        rewrite.insert_before(op, lines)
    rewrite.replace(op, (at, at), f" output_shape [{', '.join(spelt)}]")
    return Action("Add the output_shape", rewrite.edits, safe=True)
