"""An op in generic form, with all that its custom syntax only implies."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from mlir_lsp.analysis.declared.dropped import dropped_names
from mlir_lsp.analysis.names.blocks import Block, blocks
from mlir_lsp.ir.attributes import (
    DenseElementsAttr,
    DictionaryAttr,
    SparseElementsAttr,
    StringAttr,
    quote,
)
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.interning import Node, Unspellable
from mlir_lsp.ir.types import FunctionType
from mlir_lsp.rewrite.actions import COMPLETION, IMPLIED_BODY, Draft
from mlir_lsp.syntax.declarative.directives import segment_sizes
from mlir_lsp.syntax.tree.form import Form, Reading
from mlir_lsp.syntax.tree.ops import Op, Region, Value

_SEGMENTS = {"operandSegmentSizes": "Operand", "resultSegmentSizes": "Result"}
_LONGEST_SHOWN = 200


def generic_header(op: Op) -> str:
    """For people: with the op's own names, and without its regions and large constants.

    Raises `Unspellable` unless the op is fully read.
    """
    form = op.form
    names = (
        f"%{op.names[each.mention]}{f':{each.count}' * (each.count > 1)}" for each in form.bindings
    )
    operands = [
        f"%{op.names[use.mention]}{f'#{use.number}' * (use.span[1] > use.span[0] + 1)}"
        for use in form.operands
    ]
    return spell_form(form, names, operands, ["{...}"] * len(form.regions), elide=True)


def generic_text(ops: Iterable[Op]) -> str:
    """These ops and all in them, with values numbered and no locations. Raises `Unspellable`."""
    return "\n".join(map(_Printer().op, ops))


def spell_op(name: str, operands: Iterable[str], type_: FunctionType, middle: str = "") -> str:
    """`middle` is what stands between the operands and the colon."""
    return f"{quote(name)}({', '.join(operands)}){middle} : {type_.exact_text}"


def spell_form(
    form: Form, names: Iterable[str], operands: list[str], regions: list[str], elide: bool = False
) -> str:
    _require_read(form)
    draft = Draft(dict(form.attributes), dict(zip(form.operands, operands, strict=True)), regions)
    for name in dropped_names(form):
        del draft.attributes[name]
    complete = form.catalog.supplied_for(COMPLETION, form.definition)
    if complete and form.reading is Reading.CUSTOM:
        complete(form, draft)
    properties, attributes = _properties_and_attributes(form, draft.attributes)
    show = _elided if elide else _exact
    successors = ", ".join(f"^{each.label}" for each in form.successors)
    middle = [
        successors and f"[{successors}]",
        properties and f" <{properties.spell(show)}>",
        draft.regions and f" ({', '.join(draft.regions)})",
        attributes and f" {attributes.spell(show)}",
    ]
    type_ = FunctionType(tuple(use.type for use in draft.operands), tuple(form.result_types))
    text = spell_op(
        form.name, draft.operands.values(), type_, "".join(each for each in middle if each)
    )
    return f"{results} = {text}" if (results := ", ".join(names)) else text


def _require_read(form: Form) -> None:
    if not form.parsed or form.is_guess or form.problems or not form.is_checkable:
        raise Unspellable("the op is not fully read")


def _exact(part: Node | str) -> str:
    return part if isinstance(part, str) else part.exact_text


def _elided(part: Node | str) -> str:
    match part:
        case DenseElementsAttr(text, type_) | SparseElementsAttr(text, type_):
            if len(text) > _LONGEST_SHOWN:
                return f"dense_resource<__elided__> : {type_.exact_text}"
        case StringAttr():
            return str(part)
    return _exact(part)


def _properties_and_attributes(
    form: Form, attributes: dict[str, Attribute]
) -> tuple[Attribute | None, Attribute | None]:
    written = dict(form.properties.entries) if isinstance(form.properties, DictionaryAttr) else {}
    if form.definition is None:
        rest = {name: value for name, value in attributes.items() if value is not written.get(name)}
        return form.properties, _dictionary(rest)
    properties = {
        name: attributes.pop(name)
        for name, declared in form.definition.attributes.items()
        if name in attributes
        and (name in written or not declared.is_property or not _is_in_dictionary(form, name))
    }
    for name, kind in _SEGMENTS.items():
        if form.has_trait(f"AttrSized{kind}Segments"):
            properties[name] = _segments(form, kind)
    # LLVM drops a property that the op does not define.
    rest = {name: value for name, value in attributes.items() if name not in properties | written}
    return _dictionary(properties), _dictionary(rest)


def _is_in_dictionary(form: Form, name: str) -> bool:
    """There, a property that is no attribute underneath is only a namesake."""
    start = form.attribute_span(name)[0]
    return re.search(rf"[{{,]\s*\"?{name}\"?\s*=\s*\Z", form.text[:start]) is not None


def _segments(form: Form, kind: str) -> Attribute:
    assert form.definition
    groups = form.groups if kind == "Operand" else form.result_groups
    if groups is None:
        raise Unspellable("the op's values do not fit its definition")
    declared = form.definition.operands if kind == "Operand" else form.definition.results
    return segment_sizes([groups.get(group.name, ()) for group in declared])


def _dictionary(entries: Mapping[str, Attribute]) -> Attribute | None:
    return DictionaryAttr(tuple(sorted(entries.items()))) if entries else None


class _Printer:
    """Numbers the values, as a custom syntax may hide outer names and the generic one cannot."""

    def __init__(self) -> None:
        self._names: dict[tuple[Op | Region, int], str] = {}
        self._numbers = count()

    def _fresh(self) -> str:
        return f"%{next(self._numbers)}"

    def _name(self, owner: Op | Region, index: int) -> str:
        if (owner, index) not in self._names:
            self._names[owner, index] = self._fresh()
        return self._names[owner, index]

    def _value(self, value: Value | None) -> str:
        if value is None:
            raise Unspellable("an operand is not defined")
        return self._name(
            value.op if value.op.region is value.region else value.region, value.index
        )

    def _results(self, op: Op) -> list[str]:
        """Also those that the text does not name."""
        return [self._name(op, index) for index in range(len(op.form.result_types))]

    def op(self, op: Op) -> str:
        _require_read(op.form)
        names, operands = self._results(op), [*map(self._value, op.operands)]
        return spell_form(op.form, names, operands, [self._region(op, each) for each in op.regions])

    def _region(self, owner: Op, region: Region) -> str:
        form = owner.form
        imply = form.catalog.supplied_for(IMPLIED_BODY, form.definition)
        if imply and region.shape.offset is None:
            lines = imply(form, self._fresh)
        else:
            lines = [line for block in blocks(region) for line in self._block(form, block)]
        return "\n".join(["{", *lines, "}"])

    def _block(self, owner: Form, block: Block) -> Iterator[str]:
        names = map(self._value, block.values)
        label = block.label.form.label if block.label else _unused_label(block.region)
        yield spell_label(label, list(zip(names, block.argument_types, strict=True)))
        yield from map(self.op, block.ops())
        name = owner.definition and owner.definition.implicit_terminator
        if name and block.region.shape.implicit_terminator and not block.terminator:
            yield self._terminator(owner, name, block.last)

    def _terminator(self, owner: Form, name: str, last: Op | None) -> str:
        if last and owner.has_trait("MaskingOpInterface"):
            type_ = FunctionType(tuple(last.form.result_types), ())
            return spell_op(name, self._results(last), type_)
        definition = owner.catalog.op(name)
        declared = definition.regions if definition else ()
        regions = ", ".join("{^bb0:}" for region in declared if not region.variadic)
        return spell_op(name, (), FunctionType((), ()), regions and f" ({regions})")


def _unused_label(region: Region) -> str:
    return next(label for n in count() if (label := f"bb{n}") not in (region.labels or ()))


def spell_label(label: str, arguments: Sequence[tuple[str, Type]]) -> str:
    listed = ", ".join(f"{name}: {type_.exact_text}" for name, type_ in arguments)
    return f"^{label}({listed}):" if listed else f"^{label}:"
