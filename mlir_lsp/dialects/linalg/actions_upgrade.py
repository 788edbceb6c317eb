"""Named ops that LLVM has merged into others, and changes to those that stay."""

import re

from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.versions import NEWER
from mlir_lsp.dialects.linalg.loops import MEMOIZED_MAPS, Loops, loops_of, scalar_of
from mlir_lsp.dialects.linalg.meaning.spelling import joined, spell_body
from mlir_lsp.dialects.linalg.meaning.terms import Term, arguments_of, implied_body
from mlir_lsp.dialects.linalg.named import NAMED_OPS, NamedOp, named_op
from mlir_lsp.dialects.shared.upgrades import choose_winograd
from mlir_lsp.ir.attributes import (
    ArrayAttr,
)
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.rewrite.generic import spell_label
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.older import is_valid, reading, target_of
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade, Use, needed
from mlir_lsp.syntax.tree.ops import Op

actions = Migrations()

_WINOGRAD = [f"linalg.winograd_{part}_transform" for part in ("filter", "input", "output")]
_TRANSPOSED = [
    f"linalg.{op}_transpose_{side}" for op in ("matmul", "batch_matmul") for side in "ab"
]

_trailing_maps = re.compile(r"\s+(indexing_maps\s*=\s*\[[^][]*\])").search


def _operands(up: Upgrade) -> str:
    def listed(keyword: str, uses: list[Use]) -> str:
        types = ", ".join(up.spell(use.type) for use in uses)
        return f"{keyword}({', '.join(use.text for use in uses)} : {types})"

    return f"{listed('ins', up.operands['inputs'])} {listed('outs', up.operands['outputs'])}"


def _results(up: Upgrade) -> str:
    return "".join(f"-> {up.spell(each)}" for each in up.results)


def _write_named(up: Upgrade, *clauses: str) -> None:
    """The op in custom form, with these attributes as clauses after its name."""
    if up.is_generic:
        return
    given = [name for name in clauses if name in up.attributes]
    signs = {name: "=" if name == "kind" else " = " for name in given}
    head = [f"{name}{signs[name]}{up.spell(up.attributes[name])}" for name in given]
    others = up.dictionary([name for name in up.attributes if name not in given])
    up.text = joined(*head, others, _operands(up), _results(up))


@actions.to(22, _TRANSPOSED)
def transposed_matmul(up: Upgrade) -> None:
    up.take(MEMOIZED_MAPS)
    if not needed(named_op(up.source), NamedOp).obeys_cast:
        up.take("cast")  # Its heir would.
    up.set("indexing_maps", ArrayAttr(needed(loops_of(up.source), Loops).maps))
    _write_named(up, "indexing_maps")


@actions.to(21, "linalg.elemwise_unary linalg.elemwise_binary")
def elemwise(up: Upgrade) -> None:
    """`linalg.elementwise` casts nothing, so an op that does becomes a generic.

    So does any under "newer", where that op's syntax has changed again.
    """
    loops = needed(loops_of(up.source), Loops)
    function = up.keyword("fun") or ("exp" if up.name.endswith("unary") else "add")
    for name in ("fun", "cast", MEMOIZED_MAPS):
        up.take(name)
    elements = {scalar_of(type_) for type_ in up.source.operand_types}
    heir = NAMED_OPS.get(f"linalg.elementwise {function}")
    is_plain = len(elements) == 1 and heir and heir.body_for(elements.pop())
    if up.is_generic or not is_plain or up.document.catalog.version == NEWER:
        _write_generic(up, loops)
        return
    up.name = "linalg.elementwise"
    up.set("kind", f"#linalg.elementwise_kind<{function}>")
    if len(set(loops.maps)) > 1:
        up.set("indexing_maps", ArrayAttr(loops.maps))
    _write_named(up, "kind", "indexing_maps")


def _write_generic(up: Upgrade, loops: Loops) -> None:
    up.name, custom = "linalg.generic", up.dictionary([*up.attributes])
    up.set("indexing_maps", ArrayAttr(loops.maps))
    parallel = "#linalg.iterator_type<parallel>" if up.is_generic else '"parallel"'
    iterators = f"[{', '.join([parallel] * len(loops.iterators))}]"
    up.set("iterator_types", iterators)
    if up.is_generic:
        return
    types = [argument.type for argument in arguments_of(up.source)]
    names = [up.rewrite.fresh_name(up.op, stem) for stem in ["in"] * (len(types) - 1) + ["out"]]
    value = needed(implied_body(up.source), Term)
    body = spell_body(value, names, lambda stem: up.rewrite.fresh_name(up.op, stem))
    traits = up.dictionary(["indexing_maps", "iterator_types"])
    lines = [
        joined(traits, _operands(up), custom and f"attrs = {custom}", "{"),
        spell_label("bb0", list(zip(names, types, strict=True))),
        *(f"  {line}" for line in body),
        joined("}", _results(up)),
    ]
    up.text = "\n".join(lines)


@actions.to(22, "linalg.map")
def output_argument(up: Upgrade) -> None:
    """The body gained an argument for the output."""
    body = up.source.regions[0]
    if body.offset is None or not up.op.regions:
        return
    first = up.op.regions[0].first
    label = first if first and not first.form.is_op else None
    arguments = label.form.bindings if label else body.arguments
    if len(arguments) != len(up.operands["inputs"]):
        return
    name = up.rewrite.fresh_name(up.op, "init")
    argument = f"{', ' * bool(arguments)}{name}: {up.spell(scalar_of(up.operand('init').type))}"
    if label:
        head = label.form.text[: label.form.end - 1].rstrip()
        at, text = (len(head) - 1, argument) if head[-1] == ")" else (len(head), f"({argument})")
        up.rewrite.replace(label, (at, at), text)
    elif up.is_generic:
        up.rewrite.insert_before(needed(first, Op), [f"^bb0({argument}):"])
    else:
        head = up.source.text[: body.offset].rstrip()
        has_list = arguments or head[:-1].rstrip().endswith("(")
        at, text = (len(head) - 1, argument) if has_list else (len(head), f" ({argument})")
        up.text = up.written_with(((at, at), text))


actions.to(21, _WINOGRAD)(choose_winograd)


@actions.mender("linalg.matmul linalg.batch_matmul")
def maps_first(document: Document, op: Op) -> Action | None:
    """LLVM 20 printed the maps last, where no version reads them."""
    form, rewrite = op.form, Rewrite(document)
    if form.parsed or not (clause := _trailing_maps(form.text, form.name_span[1], form.end)):
        return None
    at = form.name_span[1]
    moved = f"{form.text[:at]} {clause[1]}{form.text[at : clause.start()]}"
    trial = reading(document, op, moved + form.text[clause.end() : form.end], target_of(document))
    if not trial or not is_valid(trial):
        return None
    rewrite.replace(op, (at, at), f" {document.text_of(op, clause.span(1))}")
    rewrite.replace(op, clause.span(), "")
    return Action("Move indexing_maps before the operands", rewrite.edits, safe=True)
