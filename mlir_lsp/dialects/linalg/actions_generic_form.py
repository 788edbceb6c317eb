"""The bodies and maps that linalg's named ops imply, and that their generic form spells out."""

from collections.abc import Callable

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.linalg.contraction_maps import MATMULS
from mlir_lsp.dialects.linalg.loops import loops_of
from mlir_lsp.dialects.linalg.meaning.spelling import spell_body
from mlir_lsp.dialects.linalg.meaning.terms import (
    CONSTANT,
    LOOP_INDEX,
    Term,
    arguments_of,
    implied_body,
)
from mlir_lsp.dialects.linalg.named import STRUCTURED, body_operands, takes_maps
from mlir_lsp.dialects.linalg.payload import PAYLOAD, payload_arguments, payload_form
from mlir_lsp.ir.attributes import ArrayAttr, IntegerAttr
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.rewrite.actions import Actions, Draft
from mlir_lsp.rewrite.generic import spell_form, spell_label, spell_op
from mlir_lsp.syntax.tree.form import Form

actions = Actions()


@actions.completion([*MATMULS, "linalg.elementwise"])
def default_maps(form: Form, draft: Draft) -> None:
    if not takes_maps(form.definition):
        return
    if (loops := loops_of(form)) is None:
        raise Unspellable("the op's maps are not known")
    draft.attributes.setdefault("indexing_maps", ArrayAttr(loops.maps))


@actions.implied_body(STRUCTURED, llvm=EVERY_VERSION)
def body(form: Form, fresh: Callable[[], str]) -> list[str]:
    types = [term.type for term in arguments_of(form)]
    names = [fresh() for _ in types]
    label = spell_label("bb0", list(zip(names, types, strict=True))[: len(body_operands(form))])
    if value := implied_body(form):
        return [label, *spell_body(value, names, lambda _: fresh(), _generic)]
    if PAYLOAD not in form.attribute_spans or not (inner := payload_form(form)):
        raise Unspellable("the op's body is not known")
    result = fresh()
    payload = spell_form(inner, [result], [names[n] for n in payload_arguments(form)], [])
    return [label, payload, spell_op("linalg.yield", [result], FunctionType((types[-1],), ()))]


def _generic(term: Term, operands: list[str]) -> str:
    results = () if term.op == "linalg.yield" else (term.type,)
    type_ = FunctionType(tuple(operand.type for operand in term.operands), results)
    if term.op == CONSTANT:
        return spell_op(term.op, operands, type_, f" <{{value = {term.detail.exact_text}}}>")
    dim = f" <{{dim = {IntegerAttr(term.detail).exact_text}}}>" if term.op == LOOP_INDEX else ""
    return spell_op(term.op, operands, type_, dim)
