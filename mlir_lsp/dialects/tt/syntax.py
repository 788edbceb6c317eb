"""The types of tt, its functions, and the types that its formats leave to C++."""

from collections.abc import Sequence

from mlir_lsp.dialects.shared.triton.types import DESCRIPTOR, POINTER, loaded, read_access
from mlir_lsp.ir.attributes import quote
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import DialectType, RankedTensorType, element_of
from mlir_lsp.syntax.parser.functions import function
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()

syntax.op("tt.func")(function)


@syntax.type(POINTER)
def pointer(p: OpParser, name: str) -> Type:
    p.expect("<")
    pointee, space = p.type(), ""
    if p.accept(","):
        # Releases up to 3.8 number the address spaces, and later ones name them.
        space = quote(p.string()) if p.at('"') else str(p.integer())
    p.expect(">")
    space = "" if space in ("1", '"global"') else space
    body = f"<{pointee.exact_text}{f', {space}' if space else ''}>"
    return DialectType(name, (("pointeeType", pointee), ("addressSpace", space)), body)


@syntax.type(DESCRIPTOR)
def descriptor(p: OpParser, name: str) -> Type:
    p.expect("<")
    shape, element = p.dimensions(), p.type()
    layout = p.attribute() if p.accept(",") else None
    p.expect(">")
    sizes = "".join(f"{'?' if size is None else size}x" for size in shape)
    body = f"<{sizes}{element.exact_text}{f', {layout.exact_text}' if layout else ''}>"
    if isinstance(element, RankedTensorType) and not shape and not layout:
        # Releases up to 3.7 write the block as a tensor.
        shape, layout, element = element.shape, element.encoding, element.element
    params = ("shape", shape), ("elementType", element), ("sharedLayout", layout)
    return DialectType(name, params, body)


@syntax.op("tt.load")
def load(p: OpParser) -> None:
    p.form.result_types = (loaded(read_access(p)),)


@syntax.op("tt.store tt.atomic_store")
def store(p: OpParser) -> None:
    read_access(p)


@syntax.result_types("tt.unsplat")
def only_element(p: OpParser) -> Sequence[Type]:
    return [element_of(p.groups["src"][0].type)]
