"""Signature help: a callee's parameters inside a call, and an op's syntax elsewhere."""

import re
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.catalog.model import OpDef
from mlir_lsp.ide.completion.typing_context import TypingContext
from mlir_lsp.ide.hover.op_docs import describe_member
from mlir_lsp.ide.markdown import prose
from mlir_lsp.ide.navigation.outline import entry_for
from mlir_lsp.ide.navigation.symbols import callee_of, function_type
from mlir_lsp.ir.types import FunctionType, spell_list
from mlir_lsp.rewrite.templates import syntax_line
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.lexical import NAME_CHAR

_value_before = re.compile(rf"%(?:{NAME_CHAR}|#)*\Z").search


class Parameter(NamedTuple):
    start: int
    end: int
    """In the signature's label."""
    documentation: str = ""


class Signature(NamedTuple):
    label: str
    parameters: list[Parameter]
    active: int | None
    documentation: str = ""


def signature_at(document: Document, offset: int) -> Signature | None:
    typed = _value_before(document.store.slice(offset - 200, offset))
    context = TypingContext(document, offset - len(typed[0] if typed else ""))
    if context.op is None or context.after_name is None:
        return None
    callee = callee_of(context.op)
    declared = function_type(callee)
    if callee and declared and context.brackets and not re.search("[^:]:[^:]", context.after_name):
        commas = context.text.count(",", context.brackets[-1])
        return _of_call(callee, declared, commas)
    return _of_op(context.definition, context) if context.definition else None


def _of_call(callee: Op, declared: FunctionType, number: int) -> Signature:
    body = entry_block(callee.regions[0]) if callee.regions else None
    names = [f"{value.spelling}: " for value in body.values] if body else []
    label, parameters = f"{entry_for(callee).name}(", []
    for index, type_ in enumerate(declared.inputs):
        label += ", " * bool(index)
        start = len(label)
        label += f"{names[index] if index < len(names) else ''}{type_}"
        parameters.append(Parameter(start, len(label)))
    results = spell_list(declared.results)
    label += f") -> {results}" if len(declared.results) == 1 else f") -> ({results})"
    return Signature(label, parameters, number if number < len(parameters) else None)


def _of_op(definition: OpDef, context: TypingContext) -> Signature | None:
    names = ", ".join(f"%{group.name}" for group in definition.operands)
    generic = '"' in context.text[: len(context.text) - len(context.after_name or "")]
    label = (
        None if generic else syntax_line(definition, context.document.catalog)
    ) or f"{definition.name}({names})"
    found = []
    for group in definition.operands:
        if place := re.search(rf"%{re.escape(group.name)}\b|<{re.escape(group.name)}>", label):
            found.append((Parameter(*place.span(), describe_member(group)), group))
    found.sort(key=lambda pair: pair[0])
    active = next((n for n, (_, group) in enumerate(found) if group is context.operand_group), None)
    return Signature(label, [each for each, _ in found], active, prose(definition.summary))
