"""Slices with only constants as twins of one another: a tiled model holds tens of thousands."""

import re
from collections.abc import Callable
from functools import lru_cache

from mlir_lsp.syntax.declarative.index_lists import decode_plain
from mlir_lsp.syntax.parser.type_parser import type_seen_as
from mlir_lsp.syntax.reader.twins import TWIN_MAKERS, is_model, twin_of, zeroed
from mlir_lsp.syntax.tree.form import Form, Operand

_LIST = r"(\[[0-9]{1,18}+(?:, [0-9]{1,18}+)*+\])"
_TENSOR = r"(tensor<[0-9x]++[a-z]++[0-9]*+>)"
_tile = re.compile(
    rf"(% = tensor\.\w++ (?:% into )?%){_LIST} {_LIST} {_LIST} : {_TENSOR} (?:in)?to {_TENSOR}"
).fullmatch
_sizes_in = re.compile(r"(?<=<)[0-9x]++").sub


def _constant_slice(text: str, form_of: Callable[[str], Form]) -> Form | None:
    """The declared constraints ask only for ranked tensors; the rules must see the numbers."""
    match = _tile(text)
    source, result = (type_seen_as(match[5]), type_seen_as(match[6])) if match else (None, None)
    if not match or not source or not result:
        return None
    types = match.start(5)
    pattern = zeroed(text[:types]) + _blank_shapes(text[types:])
    if pattern == text or not is_model(model := form_of(pattern)):
        return None
    form = twin_of(model, text)
    form.twin, form.declared_like = None, model
    form.attributes = {
        **model.attributes,
        "static_offsets": decode_plain(match[2])[0],
        "static_sizes": decode_plain(match[3])[0],
        "static_strides": decode_plain(match[4])[0],
    }
    first, *rest = model.operands
    form.operands = [Operand(first.mention, 0, first.span, source, 0)]
    form.groups = {**(model.groups or {}), "source": form.operands[:]}
    if rest:
        form.groups["dest"] = [Operand(rest[0].mention, 0, rest[0].span, result, 1)]
        form.operands += form.groups["dest"]
    form.result_types = (result,)
    form.result_groups = {"result": form.result_types}
    form.written_types = [(source, *match.span(5)), (result, *match.span(6))]
    return form


@lru_cache(maxsize=4096)
def _blank_shapes(types: str) -> str:
    return _sizes_in(lambda sizes: zeroed(sizes[0]), types)


TWIN_MAKERS["tensor.extract_slice"] = TWIN_MAKERS["tensor.insert_slice"] = _constant_slice
