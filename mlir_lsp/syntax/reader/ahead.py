"""Guessing from a text alone which forms its reader will ask for. A wrong guess costs only time."""

import re
from collections import defaultdict
from itertools import chain

from mlir_lsp.syntax.reader.form_cache import LONGEST_KEY
from mlir_lsp.syntax.tree.masking import lexable, mask
from mlir_lsp.text.lexical import COMMENT, DOTTED, NAME_CHAR

_RESULTS = rf"%{NAME_CHAR}*+(?>:[0-9]++|, %{NAME_CHAR}*+)*+ = "
_START = rf'{_RESULTS}[a-z"]|[}}^#!]|{DOTTED}(?![ \t]*+[=,<])|return\b|"[^" \n]++"\('
_SEPARATOR = "\n\0"

# In a dump each op has a location alias, and its form is derived from the one without it.
_without_locations = re.compile(r" loc\(#loc[0-9]*+\)(?=\n)").sub
_without_other_lines = re.compile(rf"\n[ \t]*+(?>{COMMENT}|#loc.*+)?+(?=\n)").sub
_split_items = re.compile(rf"\n[ \t]*+(?={_START})").split
_head = re.compile(rf"(?>{_RESULTS})?+\"?+({DOTTED}|return\b)").match
_uses_alias = re.compile(r"[#!][A-Za-z_]\w*+(?![.<])").search


def likely_items(text: str) -> list[str]:
    """Masked, each once, and those of one op together. None uses an alias."""
    pieces = {*_split_items(_without_locations("", _without_other_lines("", lexable(text))))}
    masked, _ = mask(_SEPARATOR.join([piece for piece in pieces if len(piece) <= LONGEST_KEY]))
    by_name = defaultdict[str, list[str]](list)
    for own in {*masked.split(_SEPARATOR)}:
        if (head := _head(own)) and not (("#" in own or "!" in own) and _uses_alias(own)):
            by_name[head[1]].append(own.rstrip(" \t\n"))
    return [*chain.from_iterable(sorted(by_name[name]) for name in sorted(by_name))]
