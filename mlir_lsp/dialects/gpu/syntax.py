"""The custom syntax of the gpu dialect."""

from mlir_lsp.catalog.versions import EVERY_VERSION, until
from mlir_lsp.codes.parsing import INVALID_TYPE, RESULT_COUNT_MISMATCH
from mlir_lsp.ir.attributes import (
    UNIT,
    ArrayAttr,
    DialectAttr,
    DictionaryAttr,
    IntegerAttr,
    SymbolRefAttr,
    TypeAttr,
    quote,
)
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import I32, INDEX, DialectType
from mlir_lsp.syntax.declarative.directives import Slot
from mlir_lsp.syntax.declarative.index_lists import int64
from mlir_lsp.syntax.declarative.nodes import stripped_attribute
from mlir_lsp.syntax.parser.functions import signature
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.form import Binding, Operand

syntax = Syntax()

TOKEN = DialectType("gpu.async.token")


@syntax.type(
    [
        "gpu.async.token",
        "gpu.sparse.dntensor_handle",
        "gpu.sparse.spmat_handle",
        "gpu.sparse.spgemmop_handle",
    ]
)
def handle_type(p: OpParser, name: str) -> Type:
    return DialectType(name)


@syntax.type("gpu.mma_matrix")
def matrix_type(p: OpParser, name: str) -> Type | None:
    start = p.pos
    p.expect("<")
    shape, element = p.dimensions(), p.type()
    p.expect(",")
    role = p.string()
    p.expect(">")
    if not element.understood:
        return None
    if len(shape) != 2 or None in shape:
        fault = "has two static dimensions"
    elif role not in ("AOp", "BOp", "COp"):
        fault = 'serves as "AOp", "BOp" or "COp"'
    elif str(element) not in ("f16", "f32", "f64", "si8", "ui8", "i32", "si32", "ui32"):
        fault = "holds f16, f32, f64, si8, ui8 or i32"
    else:
        params = (("shape", shape), ("elementType", element), ("operand", role))
        body = f"<{shape[0]}x{shape[1]}x{element.exact_text}, {quote(role)}>"
        return DialectType(name, params, body)
    p.fail(f"a '!{name}' {fault}", p.span_from(start), INVALID_TYPE)


def _dependencies(p: OpParser) -> tuple[list[Type], list[Operand]]:
    start = p.pos
    is_async = p.accept_word("async")
    if is_async and not p.named_results:
        p.fail("an 'async' op must name its token", p.span_from(start), RESULT_COUNT_MISMATCH)
    return [TOKEN] * is_async, p.optional_operands("[")


@syntax.directive("AsyncDependencies")
def async_dependencies(p: OpParser, token: Slot, dependencies: Slot) -> None:
    tokens, operands = _dependencies(p)
    token.set(tokens)
    dependencies.set(operands)


@syntax.directive("AllReduceOperation")
def reduction_kind(p: OpParser, kind: Slot) -> None:
    start = p.pos
    if p.peek_word():
        kind.set(stripped_attribute(p, "gpu.all_reduce_op"), p.span_from(start))


@syntax.directive("OffloadingHandler")
def offloading_handler(p: OpParser, handler: Slot) -> None:
    if p.accept("<"):
        handler.set(p.attribute())
        p.expect(">")
    else:
        handler.set(DialectAttr("gpu.select_object"))


@syntax.directive("LaunchDimType")
def dimension_type(p: OpParser, grid: Slot, cluster: Slot, *cluster_types: Slot) -> None:
    type_ = p.type() if p.accept(":") else INDEX
    for slot in (grid, *cluster_types) if cluster.operands else (grid,):
        slot.set(type_)


@syntax.directive("LaunchFuncOperands")
def kernel_operands(p: OpParser, operands: Slot, types: Slot) -> None:
    if p.accept_word("args"):
        pairs = p.listed("(", lambda: (p.operand(), p.colon_type()))
        operands.set([operand for operand, _ in pairs])
        types.set([type_ for _, type_ in pairs])


def _attributions(p: OpParser) -> list[Binding]:
    def buffer() -> tuple[Binding, DictionaryAttr]:
        argument = p.argument()
        argument.type = p.colon_type()
        attributes = p.dictionary() if p.at("{") else DictionaryAttr(())
        p.optional_location()
        return argument, attributes

    def buffers(keyword: str) -> list[Binding]:
        found = p.listed("(", buffer) if p.accept_word(keyword) else []
        if any(attributes.entries for _, attributes in found):
            p.set_attribute(f"{keyword}_attrib_attrs", ArrayAttr(tuple(each for _, each in found)))
        return [argument for argument, _ in found]

    shared = buffers("workgroup")
    p.set_attribute("workgroup_attributions", IntegerAttr(len(shared)))
    return shared + buffers("private")


@syntax.op("gpu.func")
def function(p: OpParser) -> None:
    p.symbol_name()
    start = p.pos
    found = signature(p)
    if found.type.inputs and not found.arguments:
        p.fail("the arguments of 'gpu.func' need names", p.span_from(start))
    p.set_attribute("function_type", TypeAttr(found.type), p.span_from(start))
    buffers = _attributions(p)
    if p.accept_word("kernel"):
        p.set_attribute("gpu.kernel", UNIT)
    p.attr_dict_with_keyword()
    p.region(found.arguments + buffers)


def _launch_sizes(p: OpParser, group: str) -> tuple[list[Binding], list[Binding]]:
    """`(%x, %y, %z) in (%sx = %a, %sy = %b, %sz = %c)` as its ids and its sizes."""
    start = p.pos
    ids = p.listed("(", lambda: p.argument(INDEX))
    p.expect_word("in")
    sizes, operands = p.assignments()
    if len(ids) > 3:
        raise Unreadable
    if len(ids) != 3 or len(sizes) != 3:
        p.fail("'gpu.launch' needs three ids and three sizes here", p.span_from(start))
    for axis, size, operand in zip("XYZ", sizes, operands, strict=True):
        size.type = INDEX
        p.add_operands(f"{group}Size{axis}", operand, INDEX)
    return ids, sizes


@syntax.op("gpu.launch", llvm=EVERY_VERSION)
def launch(p: OpParser) -> None:
    tokens, dependencies = _dependencies(p)
    p.add_results(tokens)
    p.add_operands("asyncDependencies", dependencies, TOKEN)
    cluster_ids, clusters = _launch_sizes(p, "cluster") if p.accept_word("clusters") else ([], [])
    p.expect_word("blocks")
    block_ids, grid = _launch_sizes(p, "grid")
    p.expect_word("threads")
    thread_ids, block = _launch_sizes(p, "block")
    if p.accept_word("dynamic_shared_memory_size"):
        p.add_operands("dynamicSharedMemorySize", p.operand(), I32)
    for name in ("module", "function") if p.catalog.version >= 22 else ():
        if p.accept_word(name):
            p.expect("(")
            p.set_attribute(name, SymbolRefAttr((p.symbol_text(),)))
            p.expect(")")
    p.region(block_ids + thread_ids + grid + block + cluster_ids + clusters + _attributions(p))
    p.attr_dict()


@syntax.op("gpu.module", llvm=until(19))
def module(p: OpParser) -> None:
    """`@name <handler> [targets] attributes {...} {...}`."""
    p.symbol_name()
    if p.accept("<"):
        p.named_attribute("offloadingHandler")
        p.expect(">")
    if p.at("["):
        p.named_attribute("targets")
    p.attr_dict_with_keyword()
    p.region()


@syntax.op("gpu.warp_execute_on_lane_0")
def warp_execute(p: OpParser) -> None:
    p.expect("(")
    p.add_operands("laneid", p.operand(), INDEX)
    p.expect(")")
    p.expect("[")
    p.set_attribute("warp_size", IntegerAttr(int64(p)))
    p.expect("]")
    if p.accept_word("args"):
        p.expect("(")
        p.add_operands("args", p.operands(), p.colon_types())
        p.expect(")")
    p.add_results(p.optional_arrow_types())
    p.region()
    p.attr_dict()
