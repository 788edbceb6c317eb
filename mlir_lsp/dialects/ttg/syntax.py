"""The buffer type of ttg, and the ops whose syntax no format declares."""

from mlir_lsp.codes.triton import TRITON_MEMORY
from mlir_lsp.dialects.shared.triton.types import MEMDESC, TOKEN, read_access
from mlir_lsp.dialects.ttg.buffers import buffer_faults, make_buffer
from mlir_lsp.ir.attributes import DenseArrayAttr, integer_attr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I32
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.enums import read_enum
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable

syntax = Syntax()


@syntax.type(MEMDESC)
def buffer(p: OpParser, name: str) -> Type:
    start = p.pos
    p.expect("<")
    shape, element = p.dimensions(), p.type()
    p.expect(",")
    layout = p.attribute()
    p.expect(",")
    space, is_mutable, whole = p.attribute(), False, shape
    if p.accept(","):
        is_mutable = p.accept_word("mutable")
        if not is_mutable or p.accept(","):
            whole = _sizes(p)
    p.expect(">")
    found = make_buffer(shape, element, layout, space, is_mutable, whole)
    for fault in buffer_faults(found):
        p.fail(f"a '!{name}' must {fault}", p.span_from(start), TRITON_MEMORY)
    return found


def _sizes(p: OpParser) -> tuple[int, ...]:
    """`2x64`, with no `x` at its end."""
    sizes = [p.integer()]
    while p.accept("x"):
        sizes.append(p.integer())
    return tuple(sizes)


@syntax.directive("Offsets")
def offsets(p: OpParser, slot: Slot) -> None:
    start = p.pos
    numbers = tuple(p.separated(lambda: p.array_item(I32)))
    slot.set(DenseArrayAttr(I32, numbers), p.span_from(start))


@syntax.op("ttg.async_copy_global_to_local")
def copy(p: OpParser) -> None:
    read_access(p)


@syntax.op("ttg.async_commit_group")
def commit_group(p: OpParser) -> None:
    # Releases up to 3.4 have no keyword before the tokens.
    tokens = p.separated(p.operand) if p.accept_word("tokens") else p.operands()
    p.add_operands("inputTokens", tokens, TOKEN)
    p.attr_dict()
    p.add_results(TOKEN)


@syntax.op("ttg.barrier")
def barrier(p: OpParser) -> None:
    start, definition = p.pos, p.form.definition
    if not definition or not (spaces := definition.attributes["addrSpace"].enum):
        raise Unreadable
    p.set_attribute("addrSpace", integer_attr(read_enum(p, spaces), I32), p.span_from(start))


@syntax.op("ttg.warp_specialize")
def warp_specialize(p: OpParser) -> None:
    captures = p.operands("(")
    p.attr_dict_with_keyword()
    p.expect_word("default")
    p.region()
    warps: list[int] = []
    while p.accept_word(f"partition{len(warps)}"):
        arguments = p.listed("(", p.typed_argument)
        p.expect_word("num_warps")
        p.expect("(")
        warps.append(p.array_item(I32))
        p.expect(")")
        p.region(arguments, shadows=True)
    p.set_attribute("partitionNumWarps", DenseArrayAttr(I32, tuple(warps)))
    p.expect(":")
    signature = p.function_type()
    p.add_operands("explicitCaptures", captures, signature.inputs)
    p.add_results(signature.results)
