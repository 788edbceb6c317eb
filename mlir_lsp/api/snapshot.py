"""Copying a document's trees, which are mutable and private, into the public one."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from types import MappingProxyType

from mlir_lsp.analysis.document import Document
from mlir_lsp.api.constants import constant_of
from mlir_lsp.api.ops import Block, Op, Region, Value
from mlir_lsp.api.places import Place, place_numbers
from mlir_lsp.ir.interning import Node, Unspellable
from mlir_lsp.syntax.tree import ops as tree
from mlir_lsp.syntax.tree.form import LABEL, Form


def top_level_ops(document: Document) -> tuple[Op, ...]:
    copier = _Copier(document)
    return tuple(op for part in document.parts for op in copier.region(part.root).ops)


class _Copier:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._values: dict[tree.Value, Value] = {}
        self._attributes: dict[Form, Mapping[str, str | None]] = {}

    def region(self, region: tree.Region) -> Region:
        blocks: list[tuple[str | None, Sequence[tree.Value], list[Op]]] = []
        if region.arguments:
            blocks.append((None, region.arguments, []))
        for item in region:
            if item.name == LABEL:
                blocks.append((f"^{item.form.label}", item.results, []))
            elif item.form.is_op and item.name:
                blocks = blocks or [(None, (), [])]
                blocks[-1][2].append(self._op(item))
        return Region(
            tuple(
                Block(label, tuple(map(self._value, arguments)), tuple(ops))
                for label, arguments, ops in blocks
            )
        )

    def _op(self, op: tree.Op) -> Op:
        form = op.form
        if form not in self._attributes:
            texts = {name: _text_of(value) for name, value in form.attributes.items()}
            self._attributes[form] = MappingProxyType(texts)
        return Op(
            name=op.name,
            place=self._place(op.start, op.end),
            operands=tuple(self._operands(op)),
            results=tuple(map(self._value, op.results)) or tuple(self._unnamed_results(op)),
            attributes=self._attributes[form],
            successors=tuple(f"^{successor.label}" for successor in form.successors),
            regions=tuple(map(self.region, op.regions)),
            parsed=form.parsed,
        )

    def _operands(self, op: tree.Op) -> Iterator[Value]:
        for use, value in zip(op.form.operands, op.operands, strict=True):
            if value and value.number == use.number:
                yield self._value(value)
            elif value or op.form.parsed:
                yield Value(self._document.text_of(op, use.span), _text_of(use.type), None, None)

    def _unnamed_results(self, op: tree.Op) -> Iterator[Value]:
        types = op.form.result_types
        folded = self._document.evaluator_of(op).results_of(op) if types else ()
        for type_, known in zip_longest(types, folded):
            yield Value(None, _text_of(type_), None, constant_of(known))

    def _value(self, value: tree.Value) -> Value:
        if value not in self._values:
            place = self._place(*value.op.locate(value.binding.span))
            constant = constant_of(self._document.evaluator_of(value.op).evaluate(value))
            self._values[value] = Value(value.spelling, _text_of(value.type), place, constant)
        return self._values[value]

    def _place(self, start: int, end: int) -> Place:
        return Place(*place_numbers(self._document.store, start, end))


def _text_of(node: Node) -> str | None:
    try:
        return node.exact_text
    except Unspellable:
        return None
