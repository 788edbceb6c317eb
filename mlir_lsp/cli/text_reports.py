"""The output formats that people read."""

from collections import Counter
from collections.abc import Iterator, Sequence

import click

from mlir_lsp.api.diagnostics import Diagnostic
from mlir_lsp.api.places import Place
from mlir_lsp.cli.results import Result, tally, unchecked_by_dialect
from mlir_lsp.cli.terminal import printable
from mlir_lsp.text.plurals import counted

_COLOURS = {"error": "red", "warning": "yellow", "hint": "cyan"}
_MOST_DIALECTS_NAMED = 5


class TextReport:
    def __init__(self, colour: bool) -> None:
        self._colour = colour

    def _paint(self, text: str, colour: str | None = None) -> str:
        return click.style(text, fg=colour, bold=True) if self._colour else text

    def concise(self, result: Result, item: Diagnostic) -> str:
        where = self._paint(f"{printable(result.path)}:{item.line}:{item.column}:")
        what = self._paint(f"{item.severity}[{item.code}]:", _COLOURS[item.severity])
        return f"{where} {what} {printable(item.message)}"

    def full(self, result: Result, item: Diagnostic) -> str:
        marks: list[tuple[Place, str, str, str]] = [(item, "^", _COLOURS[item.severity], "")]
        marks += [(note, "-", "blue", f" {printable(note.message)}") for note in item.related]
        digits = len(str(max(place.line for place, *_ in marks)))
        lines, shown = [self.concise(result, item)], None
        margin = self._paint(f" {'':{digits}} |", "blue")
        for place, sign, colour, note in sorted(marks, key=lambda mark: mark[0].line):
            before, inside, after = map(_shown, result.excerpts[place])
            if shown != (shown := (place.line, before + inside + after)):
                number = self._paint(f" {place.line:{digits}} |", "blue")
                lines.append(f"{number} {shown[1]}".rstrip())
            underline = self._paint(sign * max(_width(inside), 1) + note, colour)
            lines.append(f"{margin} {' ' * _width(before)}{underline}")
        if item.fix:
            lines.append(f" {'':{digits}} {self._paint('= fix:', 'green')} {printable(item.fix)}")
        return "\n".join([*lines, ""])

    def statistics(self, results: Sequence[Result]) -> Iterator[str]:
        rows = tally(results)
        for (code, severity), count in rows:
            label = self._paint(f"{severity:7}", _COLOURS[severity])
            yield f"{count:{len(str(rows[0][1]))}}  {label}  {code}"
        for dialect, ops in unchecked_by_dialect(results):
            yield self._paint(f"Not checked in {printable(dialect)}: {counted(ops.total(), 'op')}")
            counts = ops.most_common()
            yield from (f"  {n:{len(str(counts[0][1]))}}  {printable(op)}" for op, n in counts)


def summary(results: Sequence[Result]) -> str:
    items = [item for result in results for item in result.diagnostics]
    counts = Counter[str](item.severity for item in items)
    found = ", ".join(counted(counts[name], name) for name in _COLOURS if counts[name])
    checked = sum(bool(result.diagnostics) or not result.trouble for result in results)
    text = f"Found {found or 'no problems'} in {counted(checked, 'file')}."
    if fixes := sum(result.fixes for result in results):
        changed = counted(sum(result.fixes > 0 for result in results), "file")
        text = f"Fixed {counted(fixes, 'finding')} in {changed}. {text}"
    if fixable := sum(item.fix is not None for item in items):
        text += f" --fix can mend {fixable:,}."
    if guesses := sum(result.guesses for result in results):
        least = "at least " * any(result.may_have_more_guesses for result in results)
        text += (
            f" --unsafe-fixes has fixes for {least}{guesses:,}{' more' * bool(fixable or fixes)}."
        )
    if known := sum(result.in_baseline for result in results):
        text += f" The baseline holds {known:,} more."
    return text + _unchecked(results)


def _unchecked(results: Sequence[Result]) -> str:
    totals = [(name, ops.total()) for name, ops in unchecked_by_dialect(results)]
    if not totals:
        return ""
    named = ", ".join(f"{printable(name)} ({n:,})" for name, n in totals[:_MOST_DIALECTS_NAMED])
    if others := totals[_MOST_DIALECTS_NAMED:]:
        named += f" and {counted(len(others), 'more dialect')}"
    return f" Could not check {counted(sum(n for _, n in totals), 'op')}, in {named}."


def _shown(code: str) -> str:
    return printable(code).replace("\t", "    ")


def _width(text: str) -> int:
    """In a terminal's cells."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
