"""The edits that put new CHECK lines in place of a test's old ones."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.ir.attributes import spell_name
from mlir_lsp.lint.comments import indentation
from mlir_lsp.lint.lit.check_lines import Check, alias_variables, blocks_of, checks_of
from mlir_lsp.lint.lit.directives import Directive, placed_directives
from mlir_lsp.lint.lit.pipelines import Refused
from mlir_lsp.lint.lit.runs import USUAL, runs_of
from mlir_lsp.rewrite.edits import TextEdit
from mlir_lsp.syntax.cutting.inputs import MARKER
from mlir_lsp.syntax.reader.part import Part
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.lexical import WORD_CHAR
from mlir_lsp.text.store import TextStore

_output_parts = re.compile(rf"(?m)^{MARKER}$").split
_leads_in = re.compile(r"[ \t]*//[/ \t]*(?:expected-.*@(?:\+|below)|mlir-lsp:)").match


class Printed(NamedTuple):
    """What one `RUN` line hands to FileCheck."""

    prefixes: tuple[str, ...]
    """Those of its prefixes that may be rewritten."""
    text: str


def named_ops(ops: Iterable[Op]) -> Iterator[Op]:
    """Functions and their like, in modules too."""
    for op in ops:
        if op.form.symbol is not None:
            yield op
        if op.name.endswith("module"):
            yield from (inner for region in op.regions for inner in named_ops(region))


def directives_for(document: Document, function: Op) -> list[Directive]:
    """For each prefix, those from the function's label to the next, or else those inside it."""
    part = document.part_at(function.start)
    names_it = re.compile(rf"{re.escape(_symbol(function))}(?!{WORD_CHAR})").search
    by_prefix = defaultdict[str, list[Directive]](list)
    for each in placed_directives(document.store):
        if part.start <= each.start < part.end:
            by_prefix[each.prefix].append(each)
    found: list[Directive] = []
    for own in by_prefix.values():
        labels = (n for n, each in enumerate(own) if each.suffix == "LABEL" and names_it(each.text))
        if (first := next(labels, None)) is None:
            found += [each for each in own if function.start < each.start < function.end]
        else:
            ends = (n for n in range(first + 1, len(own)) if _starts_another(own[n]))
            found += own[first : next(ends, None)]
    return sorted(found)


def _starts_another(directive: Directive) -> bool:
    return directive.suffix == "LABEL" or directive.text.lstrip().startswith(("#", "!"))


def updating_edits(
    document: Document, outputs: Sequence[Printed], function: Op | None = None
) -> list[TextEdit]:
    """For the whole test, or for one function. Raises `Refused`."""
    store = document.store
    prefixes = {prefix for output in outputs for prefix in output.prefixes}
    old = directives_for(document, function) if function else placed_directives(store)
    old = [each for each in old if each.prefix in prefixes and not each.hidden_by]
    removals = {store.line_of(each.start): _removal(store, each) for each in old}
    placed = [_placed_checks(document, output.text, function) for output in outputs]
    if function and not any(placed):
        raise Refused(f"the output has no function {_symbol(function)}")
    edits = list(removals.values())
    for anchor in sorted({anchor for checks in placed for anchor in checks}):
        line = store.line_of(anchor)
        margin = indentation(store, line)
        if function and old and old[0].suffix == "LABEL":
            line = store.line_of(old[0].start)
        lines = _lines(outputs, [checks.get(anchor, []) for checks in placed])
        at = store.line_start(_above_annotations(store, line, removals))
        edits.append(TextEdit(at, at, "".join(margin + each + store.newline for each in lines)))
    return _merged(store, edits)


def _symbol(op: Op) -> str:
    return f"@{spell_name(op.form.symbol or '')}"


def _placed_checks(document: Document, text: str, only: Op | None) -> dict[int, list[Check]]:
    """By the offset of the op that they go above. FileCheck needs them in the output's order."""
    texts, groups = _output_parts(text), [[part] for part in document.parts]
    if len(texts) != len(groups):
        texts, groups = [text], [document.parts]
    # With its colon, a variable named like a prefix would be read as a directive.
    runs = runs_of(document.store) or USUAL
    reserved = runs.prefixes | runs.comments
    placed = defaultdict[int, list[Check]](list)
    for printed, parts in zip(texts, groups, strict=True):
        blocks = blocks_of(printed)
        aliases: dict[str, str | None] = {**alias_variables(blocks, reserved)}
        if only:
            known = document.store.slice(0, only.start)
            aliases = {name: v if f"[[{v}:" in known else None for name, v in aliases.items()}
        unplaced = [op for part in parts for op in named_ops(part.root)]
        anchor, waiting = _first_op(parts[0]), list[Check]()
        for block in blocks:
            checks = list(checks_of(block, aliases, reserved))
            op = next((op for op in unplaced if _symbol(op) == block.symbol), None)
            if op:
                unplaced.remove(op)
            if only:
                placed.update({only.start: checks} if op is only else {})
            elif op:
                anchor = max(anchor, op.start)
                placed[anchor] += waiting + checks
                waiting = []
            else:
                waiting += checks
        if waiting:
            placed[anchor] += waiting
    return placed


def _first_op(part: Part) -> int:
    return part.root.first.start if part.root.first else part.end


def _lines(outputs: Sequence[Printed], checks: list[list[Check]]) -> Iterator[str]:
    """Under a prefix that runs share where they agree, and else under each one's own."""
    users = defaultdict[str, set[int]](set)
    for index, output in enumerate(outputs):
        for prefix in output.prefixes:
            users[prefix].add(index)
    served: set[int] = set()
    for prefix in sorted(users, key=lambda prefix: -len(users[prefix])):
        own = checks[min(users[prefix])]
        if served.isdisjoint(users[prefix]) and all(checks[n] == own for n in users[prefix]):
            served |= users[prefix]
            width = len(f"{prefix}-LABEL:")
            yield from (f"// {prefix + suffix + ':':{width}} {text}" for suffix, text in own)
    if len(served) < len(outputs):
        raise Refused("RUN lines that print different IR share a prefix; give each its own")


def _removal(store: TextStore, directive: Directive) -> TextEdit:
    """Of its line, if that holds nothing else."""
    line = store.line_of(directive.start)
    start = store.line_start(line)
    kept = store.slice(start, directive.start).rstrip(" \t").rstrip("/").rstrip(" \t")
    end = store.line_end(line) if kept else store.line_start(line + 1)
    return TextEdit(start + len(kept), end, "")


def _above_annotations(store: TextStore, line: int, removed: Collection[int]) -> int:
    """An annotation must stay as far from its op as it is."""
    found = line
    while line and (line - 1 in removed or _leads_in(store.line(line - 1))):
        line -= 1
        found = found if line in removed else line
    return found


def _merged(store: TextStore, edits: list[TextEdit]) -> list[TextEdit]:
    """Neighbours as one, and without those that change nothing."""
    merged: list[TextEdit] = []
    for edit in sorted(edits, key=lambda edit: edit[:2]):
        if merged and merged[-1].end == edit.start:
            merged[-1] = TextEdit(merged[-1].start, edit.end, merged[-1].text + edit.text)
        else:
            merged.append(edit)
    return [edit for edit in merged if store.slice(edit.start, edit.end) != edit.text]
