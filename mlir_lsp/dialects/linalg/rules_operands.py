"""The operands and results of ops that write into their `outs`."""

from collections.abc import Iterator

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.linalg import LINALG_OPERANDS, LINALG_RESULTS
from mlir_lsp.dialects.linalg.loops import CONTAINER, RANKED, inputs_of, outputs_of, written_maps
from mlir_lsp.dialects.linalg.named import STRUCTURED, named_op
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import BaseMemRefType, OpaqueType, TensorType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form, Operand
from mlir_lsp.syntax.tree.remedies import MissingResults
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.rules import Rules

rules = Rules()

WINOGRAD = tuple(f"linalg.winograd_{part}_transform" for part in ("filter", "input", "output"))


def _is_passed_whole(form: Form, use: Operand) -> bool:
    """MLIR takes an unranked operand for a scalar, which will do if nothing indexes it."""
    if form.name == "linalg.generic":
        return not any(each.results for each in (written_maps(form) or ())[use.index :][:1])
    return form.name == "linalg.copy" and len(set(form.operand_types)) == 1


@rules.local(LINALG_OPERANDS, on=STRUCTURED, llvm=EVERY_VERSION)
def operands(form: Form) -> Iterator[Finding]:
    named = named_op(form)
    if named and (len(form.operands) != named.inputs + 1 or len(outputs_of(form)) != 1):
        found = f"{len(inputs_of(form))} and {len(outputs_of(form))}"
        message = f"'{form.name}' takes {counted(named.inputs, 'input')} and 1 output, not {found}"
        yield Finding(form.name_span, message)
        return
    first = None
    for use in form.operands:
        if not isinstance(use.type, CONTAINER):
            continue
        first = first or use
        if not isinstance(use.type, RANKED) and not _is_passed_whole(form, use):
            message = f"'{form.name}' needs operands of known rank, but found '{use.type}'"
            yield Finding(form.type_span(use), message)
            return
        if isinstance(use.type, TensorType) != isinstance(first.type, TensorType):
            message = (
                f"'{form.name}' works on tensors or on memrefs, but has both '{first.type}'"
                f" and '{use.type}'"
            )
            note = Note(form.type_span(first), "the other kind")
            yield Finding(form.type_span(use), message, (note,))
            return


@rules.local(LINALG_RESULTS, on=(*STRUCTURED, "linalg.softmax", *WINOGRAD), llvm=EVERY_VERSION)
def results(form: Form) -> Iterator[Finding]:
    tensors = []
    for use in outputs_of(form):
        if isinstance(use.type, TensorType):
            tensors.append(use)
        elif isinstance(use.type, OpaqueType):
            return
        elif not isinstance(use.type, BaseMemRefType):
            message = f"an output of '{form.name}' is a tensor or a memref, not '{use.type}'"
            yield Finding(form.type_span(use), message, code=LINALG_OPERANDS)
            return
    if len(tensors) != len(form.result_types):
        message = (
            f"'{form.name}' has a result for each tensor among its outputs, so {len(tensors)},"
            f" but declares {len(form.result_types)}"
        )
        yield Finding(
            form.name_span, message, remedy=None if form.result_types else MissingResults()
        )
        return
    for index, (use, result) in enumerate(zip(tensors, form.result_types, strict=True)):
        if differ(use.type, result):
            message = (
                f"a result of '{form.name}' has the type of its output, '{use.type}',"
                f" but is declared '{result}'"
            )
            yield Finding(form.result_span(index), message, (Note(use.span, "the output"),))
            return
