"""The op that is being typed at the cursor, and what it wants there. It is usually broken."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from mlir_lsp.analysis.document import Document
from mlir_lsp.catalog.model import OpDef, ValueDef
from mlir_lsp.ide.navigation.symbols import callee_of, function_type
from mlir_lsp.ide.tokens import bracket_pairs, form_offset
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.rewrite.known_types import Unfinished, awaited_types
from mlir_lsp.rewrite.templates import template_of
from mlir_lsp.syntax.tree.form import Reading
from mlir_lsp.syntax.tree.masking import lexable, mask
from mlir_lsp.syntax.tree.ops import Op, Region

REACH = 4_000
"""How much text before the cursor is looked at."""

_operand_holes = re.compile(r"[%\[]\$(\w+)").findall
_RESULT = r"\s*%(?::[0-9]+)?\s*"
_result_names = re.compile(rf"(?:{_RESULT},?)+=").match
_earlier_results = re.compile(rf"(?:{_RESULT},)+\s*").fullmatch
_counts = re.compile(r"%(?::([0-9]+))?").findall
_SAME_TYPES = ("SameOperandsAndResultType", "SameTypeOperands")


@dataclass
class TypingContext:
    document: Document
    offset: int
    """Where the word at the cursor starts."""

    @cached_property
    def region(self) -> Region:
        return self.document.part_at(self.offset).region_at(self.offset)

    @cached_property
    def item(self) -> Op | None:
        """The last item of the region that starts at or before the word."""
        return self.region.item_before(self.offset - self.region.start)

    @cached_property
    def line(self) -> str:
        """The text before the word on its line."""
        store = self.document.store
        start = store.line_start(store.line_of(self.offset))
        return store.slice(max(start, self.offset - REACH), self.offset)

    @cached_property
    def op(self) -> Op | None:
        """The item that the word belongs to; None where the word starts a new one."""
        item, store = self.item, self.document.store
        if item is None or item.start == self.offset:
            return None
        if self.line.strip():
            return item if store.line_of(item.end) >= store.line_of(self.offset) else None
        before = self._text_of(item).rstrip()
        unfinished = before.endswith((",", ":", "->", "=")) and item.form.is_op
        inside = item.form.parsed and self.offset < item.end
        return item if unfinished or inside or open_brackets(before) else None

    @cached_property
    def text(self) -> str:
        """The masked text of `op` before the word, without its regions."""
        return self._text_of(self.op) if self.op else ""

    @cached_property
    def brackets(self) -> list[int]:
        """The offsets in `text` of the brackets that are open, the innermost first."""
        return open_brackets(self.text)

    @property
    def definition(self) -> OpDef | None:
        return self.op.form.definition if self.op else None

    @property
    def template(self) -> str:
        """The op's syntax; empty where that is not known."""
        return (self.definition and template_of(self.definition, self.document.catalog)) or ""

    @cached_property
    def after_name(self) -> str | None:
        """`text` after the op's name; None if the word is not past that."""
        if self.op is None or len(self.text) < self.op.form.name_span[1]:
            return None
        return self.text[self.op.form.name_span[1] :]

    @cached_property
    def unfinished(self) -> Unfinished | None:
        """The op up to the word; None if the word is not past its name, or too far past."""
        op, text = self.op, self.after_name
        if op is None or text is None or not op.form.is_op or len(self.text) >= REACH:
            return None
        gap = self.document.store.slice(op.end, self.offset) if self.offset > op.end else ""
        names = [*op.names[: op.form.text.count("%", 0, op.form.end)], *mask(lexable(gap))[1]]
        before = self.text.count("%") - text.count("%")
        return Unfinished(op, text, names[before : before + text.count("%")], callee_of(op))

    @cached_property
    def named_results(self) -> int:
        """How many results stand before the `=` of the op that is being typed."""
        names = _result_names(self.text)
        return sum(int(count[:4] or 1) for count in _counts(names[0])) if names else 0

    @property
    def defines_name(self) -> bool:
        """Whether a `%name` here would be a new one."""
        op = self.op
        if op is None or self.text.startswith("^") or _earlier_results(self.text):
            return True
        if op.form.has_trait("FunctionOpInterface"):
            return True
        progress = self.unfinished and self.unfinished.progress
        return bool(progress and progress.rest.lstrip(" ⟦⟪").startswith("%!"))

    @cached_property
    def operand_number(self) -> int:
        """How many operands come before the word."""
        return (self.after_name or "").count("%")

    @cached_property
    def operand_group(self) -> ValueDef | None:
        """The declared operand that the word is, or is most likely to be."""
        op, definition = self.op, self.definition
        if op is None or definition is None:
            return None
        groups = {group.name: group for group in definition.operands}
        for name, uses in (op.form.groups or {}).items():
            if any(use.span[0] == len(self.text) for use in uses):
                return groups.get(name)
        generic = op.form.text.startswith('"', op.form.name_span[0])
        template = None if generic else self.template
        names = _operand_holes(template) if template else list(groups)
        for number, name in enumerate(names):
            group = groups.get(name)
            if number == self.operand_number or (group and group.arity in ("variadic", "nested")):
                return group
        return None

    def type_test(self) -> Callable[[Type], bool] | None:
        """Tells whether a value of a type fits here; None where nothing is known of that."""
        if wanted := self._wanted_type():
            return lambda type_: type_ is wanted
        constraint = self.operand_group.constraint if self.operand_group else None
        return (lambda type_: bool(constraint.holds(type_))) if constraint else None

    def _wanted_type(self) -> Type | None:
        op = self.op
        if op is None:
            return None
        form = op.form
        if form.reading in (Reading.CUSTOM, Reading.GENERIC):
            at = form_offset(op, self.offset)
            stated = (use.type for use in form.operands if use.span[0] == at)
            if found := next((type_ for type_ in stated if type_ is not UNKNOWN_TYPE), None):
                return found
        listed: tuple[Type, ...] = ()
        if signature := function_type(callee_of(op)):
            listed = signature.inputs
        elif form.definition and form.has_trait("IsTerminator") and op.parent:
            awaited = awaited_types(form.definition, op.region, form.catalog)
            likely = () if form.successors else op.parent.form.result_types
            listed = tuple(likely if awaited is None else awaited)
        if self.operand_number < len(listed):
            return listed[self.operand_number]
        if any(map(form.has_trait, _SAME_TYPES)):
            pairs = zip(form.operands, op.operands, strict=True)
            return next((v.type for use, v in pairs if v and use.span[0] != len(self.text)), None)
        return None

    def _text_of(self, op: Op) -> str:
        if self.offset <= op.end:
            return op.form.text[: form_offset(op, self.offset)][-REACH:]
        gap = self.document.store.slice(op.end, min(self.offset, op.end + REACH))
        return (op.form.text[: op.form.end] + mask(lexable(gap))[0])[-REACH:]


def open_brackets(text: str) -> list[int]:
    return [start for start, end in bracket_pairs(text, len(text)) if end > len(text)]
