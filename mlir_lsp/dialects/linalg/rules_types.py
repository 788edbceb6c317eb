"""The element types that the unwritten body of a named op can take."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.plan import own_findings
from mlir_lsp.analysis.incremental.rules import has_error
from mlir_lsp.catalog.versions import EVERY_VERSION, until
from mlir_lsp.codes.linalg import LINALG_BODY, LINALG_ELEMENT_TYPE
from mlir_lsp.dialects.linalg.loops import outputs_of, scalar_of
from mlir_lsp.dialects.linalg.meaning.implicit_casts import input_fault
from mlir_lsp.dialects.linalg.named import MOVES, NAMES, Body, named_op
from mlir_lsp.dialects.linalg.payload import PAYLOAD, payload_form
from mlir_lsp.ir.types import I1, INDEX, OpaqueType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.verify.rules import Rules

rules = Rules()

_KINDS = {
    "float": "floats",
    "integer": "signless integers",
    "bool": "'i1'",
    "complex": "complex floats",
}
_MOVE = Body(["same"], 0)


@rules.local(
    LINALG_ELEMENT_TYPE,
    on={*NAMES, "linalg.contract", *MOVES} - {"linalg.fill"},
    llvm=EVERY_VERSION,
)
@rules.local(LINALG_ELEMENT_TYPE, on="linalg.fill", llvm=until(21))
def element_types(form: Form) -> Iterator[Finding]:
    *inputs, output = form.operands
    element, named = scalar_of(output.type), named_op(form)
    if form.reading is Reading.GENERIC or isinstance(element, OpaqueType):
        return
    body = named.body_for(element) if named else _MOVE
    if body is None and form.catalog.version < 21 and element in (INDEX, I1):
        return  # What these versions then build is left to chance, and is often valid.
    if body is None:
        kinds = " or ".join(_KINDS[kind] for kind in named.bodies) if named else ""
        message = f"'{form.name}' computes with {kinds}, but its output holds '{element}'"
        yield Finding(form.type_span(output), message)
        return
    for number, use in enumerate(inputs):
        if fault := input_fault(body, number, scalar_of(use.type), element):
            note = Note(form.type_span(output), f"the output holds '{element}'")
            yield Finding(form.type_span(use), f"'{form.name}' {fault}", (note,))
            return


@rules.local(LINALG_BODY, on="linalg.map linalg.reduce")
def payload(form: Form) -> Iterator[Finding]:
    """The op in braces must be valid on the operands' elements."""
    if PAYLOAD not in form.attribute_spans:
        return
    span = form.attribute_span(PAYLOAD)
    if len(outputs_of(form)) != 1:
        yield Finding(span, f"'{form.name}' with one op in braces has one output")
    elif (inner := payload_form(form)) and has_error(findings := own_findings(inner)):
        yield Finding(span, f"in the body of '{form.name}': {findings[0].message}")
