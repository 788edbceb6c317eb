"""An op in generic form, with all that its custom syntax only implies."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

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
from mlir_lsp.rewrite.actions import IMPLIED_ATTRIBUTES, IMPLIED_BODY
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
    if not form.parsed or form.problems:
        raise Unspellable("the op is not fully read")
    properties, attributes = _properties_and_attributes(form)
    show = _elided if elide else _exact
    successors = ", ".join(f"^{each.label}" for each in form.successors)
    middle = [
        successors and f"[{successors}]",
        properties and f" <{properties.spell(show)}>",
        regions and f" ({', '.join(regions)})",
        attributes and f" {attributes.spell(show)}",
    ]
    type_ = FunctionType(tuple(form.operand_types), tuple(form.result_types))
    text = spell_op(form.name, operands, type_, "".join(each for each in middle if each))
    return f"{results} = {text}" if (results := ", ".join(names)) else text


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


def _properties_and_attributes(form: Form) -> tuple[Attribute | None, Attribute | None]:
    attributes, definition = dict(form.attributes), form.definition
    written = form.properties.entries if isinstance(form.properties, DictionaryAttr) else ()
    if definition is None:
        rest = {name: value for name, value in attributes.items() if (name, value) not in written}
        return form.properties, _dictionary(rest)
    inherent = [*definition.attributes]
    for name, kind in _SEGMENTS.items():
        if form.has_trait(f"AttrSized{kind}Segments"):
            inherent.append(name)
            attributes[name] = _segments(form, kind)
    if form.reading is Reading.CUSTOM:
        imply = form.catalog.supplied_for(IMPLIED_ATTRIBUTES, definition)
        attributes = {**(imply(form) if imply else {}), **attributes}
    properties = {name: attributes.pop(name) for name in inherent if name in attributes}
    for name, _ in written:
        attributes.pop(name, None)  # LLVM drops a property that the op does not define.
    return _dictionary(properties), _dictionary(attributes)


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
        self._names: dict[Value, str] = {}
        self._numbers = count()

    def _fresh(self) -> str:
        return f"%{next(self._numbers)}"

    def _name(self, value: Value | None) -> str:
        if value is None:
            raise Unspellable("an operand is not defined")
        if value not in self._names:
            self._names[value] = self._fresh()
        return self._names[value]

    def op(self, op: Op) -> str:
        names, operands = [*map(self._name, op.results)], [*map(self._name, op.operands)]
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
        names = map(self._name, block.values)
        label = block.label.form.label if block.label else _unused_label(block.region)
        yield spell_label(label, list(zip(names, block.argument_types, strict=True)))
        yield from map(self.op, block.ops())
        name = owner.definition and owner.definition.implicit_terminator
        if name and block.ends_implicitly:
            terminator = owner.catalog.op(name)
            regions = ", ".join("{^bb0:}" for _ in (terminator.regions if terminator else ()))
            yield spell_op(name, (), FunctionType((), ()), regions and f" ({regions})")


def _unused_label(region: Region) -> str:
    return next(label for n in count() if (label := f"bb{n}") not in (region.labels or ()))


def spell_label(label: str, arguments: Sequence[tuple[str, Type]]) -> str:
    listed = ", ".join(f"{name}: {type_.exact_text}" for name, type_ in arguments)
    return f"^{label}({listed}):" if listed else f"^{label}:"
