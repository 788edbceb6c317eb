"""How far back on its line an edit can change the reading, however many ops lie between."""

import re

from mlir_lsp.syntax.reader.part import Edit
from mlir_lsp.syntax.reader.pieces import LONG_LINE
from mlir_lsp.text.lexical import BULKY_STRING
from mlir_lsp.text.store import TextStore

_may_close_string = re.compile(r'["\\\r\n]').search
_to_unclosed_string = re.compile(rf'(?>[^"/]++|/(?!/)|{BULKY_STRING})*+(?=")').match


def widened(edit: Edit, old: TextStore, new: TextStore) -> Edit:
    line, start = new.line_of(edit.start), edit.start
    line_start, ends = new.line_start(line), (old.line_end(line), new.line_end(line))
    # An op's piece depends on whether the line's end is near. A CR counts as text.
    if max(ends) + 1 - line_start >= LONG_LINE:
        start = min(start, max(min(ends) - LONG_LINE, line_start))
    before = max(edit.start - 1, line_start)
    changed = old.slice(before, edit.old_end) + new.slice(before, edit.new_end)
    if _may_close_string(changed) and (unclosed := _to_unclosed_string(old.line(line))):
        start = min(start, line_start + unclosed.end())
    return edit._replace(start=start)
