"""The vector ops that have no declared format, or that infer their results."""

from mlir_lsp.catalog.versions import EVERY_VERSION, until
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.codes.vector import MASK_MISMATCH, VECTOR_TRANSFER
from mlir_lsp.dialects.gpu.syntax import warp_execute
from mlir_lsp.dialects.vector.shapes import operand_name, sizes_of, vector_of
from mlir_lsp.dialects.vector.transfers import base_name, default_map, mask_type, transfer_rank
from mlir_lsp.ir.affine import AffineMap
from mlir_lsp.ir.attributes import FALSE, ArrayAttr, DictionaryAttr, StringAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import INDEX, UNKNOWN_TYPE, RankedType, TensorType, VectorType
from mlir_lsp.syntax.declarative.directives import segment_sizes
from mlir_lsp.syntax.declarative.phrases import enum_attribute
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()

_MOST_ELEMENTS = 1 << 16


@syntax.op("vector.contract")
def contract(p: OpParser) -> None:
    start = p.pos
    if p.at("{"):
        p.attr_dict()
    else:
        traits = p.attribute_of_kind(DictionaryAttr, "a dictionary of attributes")
        for name, value in traits.entries:
            p.set_attribute(name, value, p.span_from(start))
    lhs, rhs = p.operand(), _next_operand(p)
    acc = _next_operand(p)
    p.attr_dict()
    p.add_operands("lhs", lhs, p.colon_type())
    p.expect(",")
    p.add_operands("rhs", rhs, p.types()[0])
    p.expect_word("into")
    result = p.type()
    p.add_operands("acc", acc, result)
    p.add_results(result)
    iterators = p.form.attributes.get("iterator_types")
    if isinstance(iterators, ArrayAttr):
        items = tuple(_iterator_type(p, item) for item in iterators.items)
        p.set_attribute("iterator_types", ArrayAttr(items))


def _next_operand(p: OpParser) -> Operand:
    p.expect(",")
    return p.operand()


def _iterator_type(p: OpParser, item: Attribute) -> Attribute:
    if not isinstance(item, StringAttr):
        return item
    if item.value not in ("parallel", "reduction"):
        message = f'an iterator type is "parallel" or "reduction", not {item}'
        p.fail(message, p.form.attribute_span("iterator_types"), ATTRIBUTE_CONSTRAINT)
    return enum_attribute(p, "vector.iterator_type", item.value)


@syntax.op("vector.outerproduct")
def outerproduct(p: OpParser) -> None:
    lhs = p.operand()
    p.expect(",")
    rhs, *rest = p.separated(p.operand)
    p.attr_dict()
    p.expect(":")
    left = p.type_of_kind(VectorType, "a vector")
    p.expect(",")
    right = p.type()
    if right is UNKNOWN_TYPE:
        raise Unreadable
    result = vector_of(sizes_of(left)[:1] + sizes_of(right)[:1], left.element)
    p.add_operands("lhs", lhs, left)
    p.add_operands("rhs", rhs, right)
    p.add_operands("acc", rest[:1], result)
    p.add_results(result)


@syntax.op("vector.transfer_read", llvm=EVERY_VERSION)
def transfer_read(p: OpParser) -> None:
    source, indices = p.operand(), p.operands("[")
    padding = _next_operand(p)
    mask = [p.operand()] if p.accept(",") else []
    p.attr_dict()
    p.expect(":")
    base = _base_type(p)
    p.expect(",")
    vector = p.type_of_kind(VectorType, "a vector")
    p.add_operands(base_name(p.form), source, base)
    p.add_operands("indices", indices, INDEX)
    p.add_operands("padding", padding, base.element)
    _finish_transfer(p, base, vector, mask)
    p.add_results(vector)


@syntax.op("vector.transfer_write", llvm=EVERY_VERSION)
def transfer_write(p: OpParser) -> None:
    value, dest = p.operand(), _next_operand(p)
    indices = p.operands("[")
    mask = [p.operand()] if p.accept(",") else []
    p.attr_dict()
    p.expect(":")
    vector = p.type_of_kind(VectorType, "a vector")
    p.expect(",")
    base = _base_type(p)
    p.add_operands(operand_name(p.form, 0), value, vector)
    p.add_operands(base_name(p.form), dest, base)
    p.add_operands("indices", indices, INDEX)
    _finish_transfer(p, base, vector, mask)
    p.add_results([base] if isinstance(base, TensorType) else [])


def _base_type(p: OpParser) -> RankedType:
    return p.type_of_kind(RankedType, "a ranked memref or tensor")


def _finish_transfer(
    p: OpParser, base: RankedType, vector: VectorType, mask: list[Operand]
) -> None:
    """Fill in the attributes that were left out, and the type of the mask."""
    attributes = p.form.attributes
    permutation = attributes.get("permutation_map") or default_map(base, vector)
    if permutation is None:
        rank = transfer_rank(base, vector)
        message = (
            f"'{p.form.name}' needs a 'permutation_map', as '{base}' has fewer than {rank} "
            "dimensions"
            if rank > 0
            else f"'{vector}' has fewer dimensions than the elements of '{base}'"
        )
        p.fail(message, p.form.name_span, VECTOR_TRANSFER)
    p.set_attribute("permutation_map", permutation)
    if not isinstance(permutation, AffineMap):
        if not permutation.understood:
            raise Unreadable
        message = f"'permutation_map' must be an affine map, but is {permutation}"
        p.fail(message, p.form.attribute_span("permutation_map"), ATTRIBUTE_CONSTRAINT)
    attributes.setdefault("in_bounds", ArrayAttr((FALSE,) * len(permutation.results)))
    p.add_operands("mask", mask, mask_type(vector, permutation) if mask else UNKNOWN_TYPE)
    p.set_attribute("operandSegmentSizes", segment_sizes(list(p.groups.values())))


@syntax.op("vector.mask")
def masked_region(p: OpParser) -> None:
    mask = p.operand()
    passthru = [p.operand()] if p.accept(",") else []
    p.region()
    p.attr_dict()
    p.add_operands("mask", mask, p.colon_type())
    results = p.optional_arrow_types()
    if passthru and not results:
        message = "'vector.mask' has a pass-through value, so it needs a result"
        p.fail(message, passthru[0].span, MASK_MISMATCH)
    p.add_operands("passthru", passthru, results[0] if results else UNKNOWN_TYPE)
    p.add_results(results)


syntax.op("vector.warp_execute_on_lane_0", llvm=until(19))(warp_execute)


@syntax.result_types("vector.shuffle", llvm=EVERY_VERSION)
def shuffled(p: OpParser) -> list[Type] | None:
    first, picks = p.groups["v1"][0].type, p.form.integers("mask")
    if not isinstance(first, VectorType) or picks is None:
        return None
    return [VectorType((max(len(picks), 1), *first.shape[1:]), first.element)]


@syntax.result_types("vector.to_elements")
def elements(p: OpParser) -> list[Type] | None:
    source = p.groups["source"][0].type
    if not isinstance(source, VectorType) or (count := source.element_count or 0) > _MOST_ELEMENTS:
        return None
    return [source.element] * count
