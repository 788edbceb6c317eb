"""A quick reading of slices as MLIR prints them: models hold tens of thousands."""

import re
from functools import lru_cache

from mlir_lsp.ir.attributes import DenseArrayAttr
from mlir_lsp.ir.types import I32, INDEX
from mlir_lsp.syntax.declarative.index_lists import PLAIN_LIST, decode_plain
from mlir_lsp.syntax.declarative.ops import parser_for
from mlir_lsp.syntax.parser.hooks import op_syntax
from mlir_lsp.syntax.parser.op_parser import OpParser
from mlir_lsp.syntax.parser.parse_errors import Unreadable
from mlir_lsp.syntax.tree.form import Operand

_LIST = f"({PLAIN_LIST})"
_extraction = re.compile(rf"%{_LIST} ?{_LIST} ?{_LIST} :").match
_insertion = re.compile(rf"% into %{_LIST} ?{_LIST} ?{_LIST} :").match
_LISTS = (
    (1, "offsets", "static_offsets"),
    (2, "sizes", "static_sizes"),
    (3, "strides", "static_strides"),
)


@lru_cache(maxsize=256)
def _segments(*sizes: int) -> DenseArrayAttr:
    return DenseArrayAttr(I32, sizes)


@op_syntax("tensor.extract_slice", "tensor.insert_slice")
def printed_slice(p: OpParser) -> None:
    form, groups, start = p.form, p.groups, p.pos
    extracts = form.name == "tensor.extract_slice"
    match = (_extraction if extracts else _insertion)(p.text, start)
    if match is None:
        declared = form.definition and parser_for(form.definition)
        if not declared:
            raise Unreadable
        declared(p)
        return
    p.advance(match.end())
    source = p.type()
    p.expect_word("to" if extracts else "into")
    result = p.type()
    form.result_types = (result,)
    mention = p.mention_at(start)
    groups["source"] = [Operand(mention, 0, (start, start + 1), source)]
    if not extracts:
        mention, end = mention + 1, match.start(1)
        groups["dest"] = [Operand(mention, 0, (end - 1, end), result)]
    for index, name, static in _LISTS:
        form.attributes[static], offsets = decode_plain(match[index])
        start, _ = form.attribute_spans[static] = match.span(index)
        groups[name] = values = []
        for offset in offsets:
            mention += 1
            values.append(Operand(mention, 0, (start + offset, start + offset + 1), INDEX))
    form.attributes["operandSegmentSizes"] = _segments(*map(len, groups.values()))
