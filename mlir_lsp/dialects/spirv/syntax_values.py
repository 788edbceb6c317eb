"""Composites, extended arithmetic and image operands."""

from mlir_lsp.codes.constraints import TYPE_CONSTRAINT
from mlir_lsp.codes.spirv import SPIRV_COMPOSITE
from mlir_lsp.dialects.shared.dialect_types import BadIndex, as_kind
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.composites import member_at
from mlir_lsp.dialects.spirv.keywords import quoted_enum
from mlir_lsp.dialects.spirv.syntax_structure import colon_type_named
from mlir_lsp.ir.base import Type
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.tree.form import Operand

syntax = Syntax()


def _operands(p: OpParser, count: int) -> list[Operand]:
    found = [p.operand()]
    while len(found) < count:
        p.expect(",")
        found.append(p.operand())
    return found


def _add_all(p: OpParser, operands: list[Operand], type_: Type) -> None:
    assert p.form.definition is not None
    for declared, operand in zip(p.form.definition.operands, operands, strict=True):
        p.add_operands(declared.name, operand, type_)


@syntax.op("spirv.CompositeExtract")
def composite_extract(p: OpParser) -> None:
    operand, indices = p.operand(), p.named_attribute("indices")
    composite = p.colon_type()
    p.add_operands("composite", operand, composite)
    try:
        p.add_results(member_at(composite, indices))
    except BadIndex as fault:
        p.fail(f"in '{p.form.name}', {fault}", p.form.attribute_span("indices"), SPIRV_COMPOSITE)


@syntax.op("spirv.CompositeInsert")
def composite_insert(p: OpParser) -> None:
    member, composite = _operands(p, 2)
    p.named_attribute("indices")
    p.add_operands("object", member, p.colon_type())
    p.expect_word("into")
    p.add_operands("composite", composite, p.type())
    p.add_results(composite.type)


@syntax.op("spirv.IAddCarry spirv.ISubBorrow spirv.SMulExtended spirv.UMulExtended")
def extended_arithmetic(p: OpParser) -> None:
    p.attr_dict()
    operands = _operands(p, 2)
    result = colon_type_named(p, types.STRUCT)
    if types.member_count(result) != 2:
        message = f"expected a struct of two members, found '{result}'"
        p.fail(message, p.form.spans_of(result)[-1], TYPE_CONSTRAINT)
    _add_all(p, operands, types.member_type(result, 0))
    p.add_results(result)


@syntax.op("spirv.GL.FClamp spirv.GL.SClamp spirv.GL.UClamp spirv.GL.Fma")
def ternary(p: OpParser) -> None:
    """`%x, %y, %z : f32`, or the operands in parentheses with a function type."""
    if p.accept("("):
        operands = _operands(p, 3)
        p.expect(")")
        p.attr_dict()
        p.expect(":")
        signature = p.function_type()
        for name, operand in zip("xyz", operands, strict=True):
            p.add_operands(name, operand, signature.inputs[len(p.groups) :][:1])
        p.add_results(signature.results)
        return
    operands = _operands(p, 3)
    p.attr_dict()
    type_ = p.colon_type()
    _add_all(p, operands, type_)
    p.add_results(type_)


@syntax.directive("ImageOperands")
def image_operands(p: OpParser, flags: Slot) -> None:
    if p.accept("["):
        quoted_enum(p, flags.name, "image_operands")
        p.expect("]")


@syntax.result_types("spirv.Image")
def image_of_sampled_image(p: OpParser) -> list[Type] | None:
    sampled = as_kind(p.groups["sampled_image"][0].type, types.SAMPLED_IMAGE)
    return [sampled.get("image_type")] if sampled else None
