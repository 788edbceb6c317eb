"""How far back on its line an edit can change the reading, however many ops lie between."""

import re

from mlir_lsp.syntax.reader.part import Edit
from mlir_lsp.syntax.reader.pieces import INLINE_CUT, LONG_LINE
from mlir_lsp.syntax.tree.masking import lexable
from mlir_lsp.text.lexical import BULKY_STRING
from mlir_lsp.text.store import TextStore

_first_cut = re.compile(INLINE_CUT).search
_may_close_string = re.compile(r'["\\\r\n]').search
_to_unclosed_string = re.compile(rf'(?>[^"/]++|/(?!/)|{BULKY_STRING})*+(?=")').match


def widened(edit: Edit, old: TextStore, new: TextStore) -> Edit:
    line = new.line_of(edit.start)
    starts = _first_recut(line, old, new), _closed_string(edit, line, old, new)
    return edit._replace(start=min([edit.start, *(each for each in starts if each is not None)]))


def _first_recut(line: int, old: TextStore, new: TextStore) -> int | None:
    """A line is cut into pieces only until its end is near, and that end may have moved."""
    line_start, old_end, new_end = new.line_start(line), old.line_end(line), new.line_end(line)
    if max(old_end, new_end) + 1 - line_start < LONG_LINE:  # A CR counts as text.
        return None
    start = max(min(old_end, new_end) - LONG_LINE, line_start)
    for store, end in (old, old_end), (new, new_end):
        # What shows a cut may run on into the next line.
        cut = _first_cut(lexable(store.slice(start, end + LONG_LINE)))
        if cut and start + cut.start() < end:
            return start
    return None


def _closed_string(edit: Edit, line: int, old: TextStore, new: TextStore) -> int | None:
    """A string that was never closed has looked for its end in all the rest of its line."""
    line_start = new.line_start(line)
    before = max(edit.start - 1, line_start)
    changed = old.slice(before, edit.old_end) + new.slice(before, edit.new_end)
    unclosed = _may_close_string(changed) and _to_unclosed_string(old.line(line))
    return line_start + unclosed.end() if unclosed else None
