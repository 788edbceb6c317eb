"""What the attributes that describe compiled kernels must satisfy."""

from collections.abc import Iterator

from mlir_lsp.ir.attributes import ArrayAttr, DialectAttr, DictionaryAttr, IntegerAttr, StringAttr
from mlir_lsp.ir.types import DialectType
from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()


@syntax.check("#gpu.select_object")
def selected_object(node: DialectType | DialectAttr) -> Iterator[str]:
    target = node.get("target")
    if isinstance(target, IntegerAttr):
        if target.value < 0:
            yield "an object's index cannot be negative"
    elif target is not None and not isinstance(target, DialectAttr):
        yield "an object is selected by its index or its target"


@syntax.check("#gpu.kernel_metadata")
def kernel_metadata(node: DialectType | DialectAttr) -> Iterator[str]:
    if node.get("name") is StringAttr(""):
        yield "the kernel's name cannot be empty"
    lists = node.get("arg_attrs")
    if isinstance(lists, ArrayAttr) and not all(isinstance(a, DictionaryAttr) for a in lists.items):
        yield "'arg_attrs' must list dictionaries"
