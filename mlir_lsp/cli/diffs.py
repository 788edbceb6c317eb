"""A unified diff made from edits."""

import re
from bisect import bisect_right
from difflib import Match, SequenceMatcher
from itertools import accumulate
from pathlib import Path

from mlir_lsp.rewrite.edits import TextEdit, apply_edits
from mlir_lsp.workspace.sources import Source

_lines = re.compile(r"[^\n]*\n|[^\n]+").findall


def unified_diff(name: str, source: Source, edits: list[TextEdit]) -> bytes:
    """In the file's own bytes, so that `patch -p0` applies it; for UTF-16, in UTF-8."""
    if not edits:
        return b""
    is_utf_8 = source.encoding == "utf-8"
    mark = source.mark if is_utf_8 else ""
    edits = [TextEdit(start + len(mark), end + len(mark), text) for start, end, text in edits]
    lines = _EditedLines(mark + source.text, edits)
    label = Path(name).as_posix() + "\t" * (" " in name)
    out = [f"--- {label}\n", f"+++ {label}\n"]
    for hunk in lines.get_grouped_opcodes():
        (_, a, _, b, _), (_, _, a_end, _, b_end) = hunk[0], hunk[-1]
        out.append(f"@@ -{a + 1},{a_end - a} +{b + 1},{b_end - b} @@\n")
        for tag, a, a_end, b, b_end in hunk:
            old, new = lines.old[a:a_end], lines.new[b:b_end]
            out += _signed(" ", old) if tag == "equal" else _signed("-", old) + _signed("+", new)
    return "".join(out).encode("utf-8", "surrogateescape" if is_utf_8 else "replace")


def _signed(sign: str, lines: list[str]) -> list[str]:
    ending = "\n\\ No newline at end of file\n"
    return [sign + line + ("" if line.endswith("\n") else ending) for line in lines]


class _EditedLines(SequenceMatcher[str]):
    """difflib's own search takes lines times changes, and the edits say where each line went."""

    def __init__(self, text: str, edits: list[TextEdit]) -> None:
        super().__init__()
        self.old, self.new, self._edits = _lines(text), _lines(apply_edits(text, edits)), edits

    def get_matching_blocks(self) -> list[Match]:
        edit_ends = [edit.end for edit in self._edits]
        growth = list(accumulate((len(new) - (b - a) for a, b, new in self._edits), initial=0))
        new_ends = list(accumulate(map(len, self.new)))
        blocks = [Match(0, 0, 0)]
        for i, end in enumerate(accumulate(map(len, self.old))):
            a, b, size = blocks[-1]
            # The new line that holds this line's last character.
            j = bisect_right(new_ends, end - 1 + growth[bisect_right(edit_ends, end - 1)])
            if b + size <= j < len(self.new) and self.old[i] == self.new[j]:
                if (i, j) == (a + size, b + size):
                    blocks[-1] = Match(a, b, size + 1)
                else:
                    blocks.append(Match(i, j, 1))
        return [*blocks, Match(len(self.old), len(self.new), 0)]
