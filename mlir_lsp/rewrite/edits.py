"""Text edits in terms of ops and values, which leave names, comments and layout alone."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count
from operator import attrgetter, itemgetter
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.scopes import encloses
from mlir_lsp.syntax.tree.form import Operand
from mlir_lsp.syntax.tree.ops import Op, Region, Value
from mlir_lsp.syntax.tree.spans import Span
from mlir_lsp.text.lexical import COMMENT, STRING

_CHARACTERS_PER_OP = 50
"""Roughly; it only decides which of two searches is shorter."""

_strings_and_comments = re.compile(rf"{STRING}|({COMMENT})").findall


class TextEdit(NamedTuple):
    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Iterable[TextEdit]) -> str:
    """`edits` must not overlap. Insertions at one place keep their order."""
    pieces, done = list[str](), 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        pieces += (text[done:start], new)
        done = end
    return "".join([*pieces, text[done:]])


class Shifts:
    """Where text lies after some sorted edits."""

    def __init__(self, edits: Sequence[TextEdit]) -> None:
        self._edits = edits
        growths = (len(text) - (end - start) for start, end, text in edits)
        self._shifts = list(accumulate(growths, initial=0))
        self.spans = [
            (start + shift, start + shift + len(text))
            for (start, _, text), shift in zip(edits, self._shifts, strict=False)
        ]
        """That of each edit's new text."""

    def forward(self, offset: int) -> int:
        """An old offset outside the edits. It moves past an insertion at itself."""
        return offset + self._shifts[bisect_right(self._edits, offset, key=attrgetter("end"))]

    def touches(self, start: int, end: int) -> bool:
        """Whether an edit changes this old text, or adds to its end."""
        index = bisect_right(self._edits, start, key=attrgetter("end"))
        return any(e.start < end or e.start == e.end == end for e in self._edits[index : index + 1])

    def is_new(self, offset: int) -> bool:
        """Whether a new offset lies in text that an edit wrote."""
        index = bisect_right(self.spans, offset, key=itemgetter(0))
        return index > 0 and offset < self.spans[index - 1][1]


class Rewrite:
    """Collects the edits of one action. Write line breaks as "\\n"; the file's own are used."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._store = document.store
        self._edits: list[TextEdit] = []
        self._removed: dict[Op, None] = {}
        self._use_changes: Counter[Value] = Counter()
        self._released: list[Value] = []
        self._taken: set[str] = set()
        self._insertions: set[int] = set()

    def fresh_name(self, near: Op, stem: str) -> str:
        """A name, with its `%`, that can be defined at `near` and clashes with nothing."""
        checker = self.document.part_at(near.start).checker
        stem = stem.lstrip("%").replace("#", "_")
        stem = f"v{stem}" if not stem or stem[0].isdigit() else stem
        home = near.region
        while home.owner and not home.sealed:
            home = home.owner.region

        def is_free(name: str) -> bool:
            namesakes = checker.definitions.by_name.get(name, ())
            if len(namesakes) * _CHARACTERS_PER_OP < home.length:
                regions = (value.region for value in namesakes)
                clashes = any(encloses(home, other) or encloses(other, home) for other in regions)
            else:
                clashes = any(name in region.values for region in _nested_with(home))
            mentioned = ("value", name) in checker.watchers.table
            return not (clashes or mentioned or name in self._taken)

        name = next(filter(is_free, (f"{stem}_{n}" if n else stem for n in count())))
        self._taken.add(name)
        return f"%{name}"

    def indentation(self, op: Op) -> str:
        """That of the line on which the op starts."""
        return self._indentation_at(self._store.line_start(self._store.line_of(op.start)))

    def _indentation_at(self, line_start: int) -> str:
        head = self._store.slice(line_start, line_start + 1000)
        return head[: len(head) - len(head.lstrip(" \t"))]

    def replace_range(self, start: int, end: int, text: str) -> None:
        self._edits.append(TextEdit(start, end, text))
        if start == end:
            self._insertions.add(start)

    def replace(self, op: Op, span: Span, text: str) -> None:
        """Replace a span of the op's form."""
        self.replace_range(*op.locate(span), text)

    def replace_body(self, op: Op, text: str) -> None:
        """Replace the op from its name on. Its results' names and its location stay."""
        end = op.form.end
        if op.form.location:
            end = len(op.form.text[: op.form.location[0]].rstrip())
        text = text.replace("\n", "\n" + self.indentation(op))
        self.replace(op, (op.form.name_span[0], end), text)

    def insert_before(self, op: Op, lines: Sequence[str]) -> None:
        text = "".join(f"{line}\n" for line in lines)
        self.replace_range(op.start, op.start, text.replace("\n", "\n" + self.indentation(op)))

    def replace_operand(self, op: Op, use: Operand, spelling: str) -> None:
        """Also where a region has its own copy of the operand, under the same name."""
        self.replace(op, use.span, spelling)
        for region in op.regions if op.form.parsed else ():
            for copy in region.arguments:
                if copy.binding.mention == use.mention:
                    self.replace_uses(copy, spelling)

    def replace_uses(self, value: Value, new: Value | str) -> None:
        """Make every user of `value` use `new`, a value or the spelling of one."""
        spelling = new if isinstance(new, str) else new.spelling
        for user in dict.fromkeys(value.users):
            for use, bound in zip(user.form.operands, user.operands, strict=True):
                if bound is value:
                    self.replace_operand(user, use, spelling)
            # An unknown op may or may not pass on to its regions a name that its header mentions.
            for region in () if user.form.parsed else user.regions:
                for inner in region.arguments:
                    if inner.name == value.name and not value.number:
                        self.replace_uses(inner, spelling)
        self._use_changes[value] -= len(value.users)
        if isinstance(new, Value):
            self.retain(new, len(value.users))

    def retain(self, value: Value, uses: int = 1) -> None:
        """Note that the new text uses `value`."""
        self._use_changes[value] += uses

    def release(self, values: Iterable[Value | None]) -> None:
        """Note that one use of each value is gone. Pure ops that this leaves unused go too."""
        for value in filter(None, values):
            self._use_changes[value] -= 1
            self._released.append(value)

    def remove(self, op: Op) -> None:
        """Delete an op and release its operands. A comment on its line stays."""
        if op not in self._removed:
            self._removed[op] = None
            self.release(op.operands)

    def edits(self) -> list[TextEdit]:
        """Sorted, and without overlaps: an edit inside text that is replaced is dropped.

        The comments in such text move to lines of their own above it.
        """
        while self._released:
            op = (value := self._released.pop()).op
            if value.is_result and self._is_dead(op):
                self.remove(op)
        deletions = [TextEdit(*self._extent(op), "") for op in self._removed]
        newline, kept = self._store.newline, list[TextEdit]()
        ordered = sorted(self._edits + deletions, key=lambda e: (e.start, e.end > e.start, -e.end))
        for start, end, text in ordered:
            if kept and start < kept[-1].end:
                if end <= kept[-1].end:
                    continue
                start = kept[-1].end
            self._add_with_comments(kept, TextEdit(start, end, text))
        return [e._replace(text=e.text.replace("\r\n", "\n").replace("\n", newline)) for e in kept]

    def _add_with_comments(self, edits: list[TextEdit], edit: TextEdit) -> None:
        store, old = self._store, self._store.slice(edit.start, edit.end)
        found = _strings_and_comments(old) if "//" in old else ()
        if lost := [comment for comment in found if comment and comment not in edit.text]:
            at, index = store.line_start(store.line_of(edit.start)), len(edits)
            while index and edits[index - 1].end > at:
                index -= 1
                at = min(at, store.line_start(store.line_of(edits[index].start)))
            indent = self._indentation_at(at)
            edits.insert(index, TextEdit(at, at, "".join(f"{indent}{each}\n" for each in lost)))
        edits.append(edit)

    def _is_dead(self, op: Op) -> bool:
        definition = op.form.definition
        if not (definition and definition.is_pure and op.sound) or op.regions:
            return False
        return all(len(value.users) + self._use_changes[value] <= 0 for value in op.results)

    def _extent(self, op: Op) -> Span:
        """The op and the blanks after it, or its whole lines if nothing else is on them."""
        store, start, end = self._store, op.start, op.end
        first, last = store.line_of(start), store.line_of(end)
        after = store.slice(end, min(store.line_end(last), end + 1000))
        alone = store.line_start(first) + len(self.indentation(op)) == start
        if alone and not after.strip() and start not in self._insertions:
            return store.line_start(first), store.line_start(last + 1)
        return start, end + len(after) - len(after.lstrip(" \t"))


def _nested_with(region: Region) -> Iterator[Region]:
    """A region, those inside it and those around it."""
    yield from (inner for op in region.walk() for inner in op.regions)
    yield region
    while region.owner:
        region = region.owner.region
        yield region
