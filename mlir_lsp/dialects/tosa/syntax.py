"""TOSA's hand-written syntax."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.constraints import TYPE_CONSTRAINT, WRONG_COUNT
from mlir_lsp.codes.parsing import INVALID_ATTRIBUTE, INVALID_TYPE
from mlir_lsp.dialects.shared.loop_syntax import while_header
from mlir_lsp.ir.attributes import DenseElementsAttr, DialectAttr, TypeAttr, type_of
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import I1, INDEX, UNKNOWN_TYPE, DialectType, RankedTensorType, RankedType
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.text.plurals import counted

syntax = Syntax()

_WITH_BARE_ENUMS = """apply_scale argmax cast_from_block_scaled cast_to_block_scaled clamp
matmul_t_block_scaled max_pool2d maximum minimum reduce_max reduce_min rescale resize"""


@syntax.type("tosa.shape")
def shape_type(p: OpParser, name: str) -> Type:
    p.expect("<")
    start = p.pos
    rank = p.integer()
    if rank < 0:
        p.fail("the rank of a TOSA shape cannot be negative", p.span_from(start), INVALID_TYPE)
    p.expect(">")
    return DialectType(name, (("rank", rank),), f"<{rank}>")


def _attribute_value(p: OpParser, name: str) -> Attribute:
    declared = p.form.definition and p.form.definition.attributes.get(name)
    if not declared or not declared.enum or not p.peek_word():
        return p.attribute()
    keyword = p.one_of(declared.enum.cases)
    return DialectAttr(declared.dialect_attribute, (("value", keyword),), f"<{keyword}>")


def _attributes_with_bare_enums(p: OpParser) -> None:
    """Unlike in other dictionaries, each key has a value and a comma may trail."""
    if not p.accept("{"):
        return
    while not p.at("}"):
        start = p.pos
        name = p.word_or_string("an attribute's name")
        if name in p.form.attributes:
            p.fail(f"'{name}' is given twice", p.span_from(start), INVALID_ATTRIBUTE)
        p.expect("=")
        start = p.pos
        p.set_attribute(name, _attribute_value(p, name), p.span_from(start))
        if not p.accept(","):
            break
    p.expect("}")


syntax.newer_keywords((f"tosa.{name}" for name in _WITH_BARE_ENUMS.split()), {})


@syntax.op(f"tosa.{name}" for name in _WITH_BARE_ENUMS.split())
def operator(p: OpParser) -> None:
    """`%a, %b {mode = BILINEAR} : (types) -> type`."""
    operands = p.operands()
    _attributes_with_bare_enums(p)
    p.expect(":")
    signature = p.function_type()
    declared = p.form.definition.operands if p.form.definition else ()
    if len(operands) != len(signature.inputs):
        p.add_operands("", operands, signature.inputs)
    if len(operands) != len(declared):
        message = f"'{p.form.name}' needs {counted(len(declared), 'operand')}"
        p.fail(f"{message}, but has {len(operands)}", p.form.name_span, WRONG_COUNT)
    for value, operand, type_ in zip(declared, operands, signature.inputs, strict=True):
        p.add_operands(value.name, operand, type_)
    p.add_results(signature.results)


@syntax.op("tosa.variable")
def variable(p: OpParser) -> None:
    """`@name = value`, or `@name : type`."""
    p.symbol_name()
    p.attr_dict()
    has_value = p.accept("=")
    if not has_value:
        p.expect(":")
    start = p.pos
    type_ = type_of(p.named_attribute("initial_value")) if has_value else p.type()
    if not isinstance(type_, RankedType):
        if not p.form.attributes.get("initial_value", type_ or UNKNOWN_TYPE).understood:
            raise Unreadable
        p.fail("a TOSA variable needs a ranked type", p.span_from(start), TYPE_CONSTRAINT)
    sizes = [-1 if size is None else size for size in type_.shape]
    literal = str(sizes) if sizes else ""
    p.set_attribute("var_shape", DenseElementsAttr(literal, RankedTensorType((len(sizes),), INDEX)))
    p.set_attribute("type", TypeAttr(type_.element), p.span_from(start))


@syntax.op("tosa.cond_if", llvm=EVERY_VERSION)
def conditional(p: OpParser) -> None:
    """The names that its header gives the inputs mean nothing: each region has its own label."""
    condition = p.operand()
    has_inputs = p.catalog.version >= 22 and p.at("(")
    inputs = p.assignments()[1] if has_inputs else []
    type_ = p.colon_type() if p.catalog.version >= 22 else RankedTensorType((), I1)
    p.add_operands("condition" if p.catalog.version > 20 else "cond", condition, type_)
    if has_inputs:
        signature = p.function_type()
        p.add_operands("input_list", inputs, signature.inputs)
        p.add_results(signature.results)
    else:
        p.add_results(p.optional_arrow_types())
    p.region().implicit_terminator = False
    p.expect_word("else")
    p.region().implicit_terminator = False
    p.attr_dict()


@syntax.op("tosa.while_loop", llvm=EVERY_VERSION)
def while_loop(p: OpParser) -> None:
    arguments = while_header(p, "input_list" if p.catalog.version > 20 else "inputs")
    p.region(arguments).implicit_terminator = False
    p.expect_word("do")
    p.region().implicit_terminator = False
    p.attr_dict_with_keyword()
