"""Text edits in terms of ops and values, which leave names, comments and layout alone."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.scopes import encloses
from mlir_lsp.syntax.tree.ops import Op, Region, Value
from mlir_lsp.syntax.tree.spans import Span

_CHARACTERS_PER_OP = 50
"""Roughly; it only decides which of two searches is shorter."""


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
        start = op.start
        line_start = self._store.line_start(self._store.line_of(start))
        head = self._store.slice(line_start, min(start, line_start + 1000))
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

    def replace_uses(self, value: Value, new: Value | str) -> None:
        """Make every user of `value` use `new`, a value or the spelling of one."""
        spelling = new if isinstance(new, str) else new.spelling
        for user in dict.fromkeys(value.users):
            for use, bound in zip(user.form.operands, user.operands, strict=True):
                if bound is value:
                    self.replace(user, use.span, spelling)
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
        """Sorted, and without overlaps: an edit inside text that is replaced is dropped."""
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
            kept.append(TextEdit(start, end, text.replace("\r\n", "\n").replace("\n", newline)))
        return kept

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
