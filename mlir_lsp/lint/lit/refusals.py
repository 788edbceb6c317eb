"""What makes a FileCheck command fail, whatever its input."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from mlir_lsp.analysis.diagnostics import Diagnostic
from mlir_lsp.codes.filecheck import FILECHECK_REFUSED, FILECHECK_VARIABLE
from mlir_lsp.lint.comments import Placed, comment_warning, read_chunks, replacement
from mlir_lsp.lint.lit.directives import Directive, Directives, variables_before
from mlir_lsp.lint.lit.patterns import Fault
from mlir_lsp.lint.lit.runs import COMMENT_PREFIXES, Checker, Runs
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.syntax.cutting.script import script_lines
from mlir_lsp.text.store import Chunk, TextStore

_is_count = re.compile(r"COUNT-0*[1-9]\d*").fullmatch
_FOLLOWERS = ("NEXT", "SAME", "EMPTY")


class _Reading:
    """One chunk as one command reads it. Offsets count from the start of the chunk."""

    def __init__(self, directives: list[Directive], checker: Checker) -> None:
        self.prefixes = {each.prefix for each in directives}
        self.first = next((each for each in directives if each.suffix not in ("DAG", "NOT")), None)
        self.faults = [fault for each in directives if (fault := _fault(each, checker))]
        self.defined: set[str] = set()
        self.live: set[str] = set()
        """The variables that it defines, less those that a label in it has ended."""
        self.has_reset = False
        self.needed: defaultdict[str, list[int]] = defaultdict(list)
        """The uses of variables that an earlier chunk must define."""
        self.lost: list[tuple[int, str]] = []
        """The uses that a label cuts off from earlier chunks."""
        self.negated: defaultdict[str, list[int]] = defaultdict(list)
        """The uses in `-NOT`s, which are matched after the directives that follow them."""
        is_scoped = checker.has("enable-var-scope")
        for each in directives:
            for at, name, defines in each.pattern.variables:
                if defines:
                    self.live.add(name)
                    self.defined.add(name)
                elif name not in self.live:
                    self._note_use(each.text_start + at, name, each.suffix)
            if is_scoped and each.suffix == "LABEL":
                self.live, self.has_reset = {name for name in self.live if name[0] == "$"}, True

    def _note_use(self, start: int, name: str, suffix: str) -> None:
        if suffix == "NOT":
            self.negated[name].append(start)
        elif self.has_reset and name[0] != "$":
            self.lost.append((start, name))
        else:
            self.needed[name].append(start)


def _read(chunk: Chunk, runs: Runs) -> list[_Reading]:
    directives = chunk.derive(Directives, runs.prefixes, runs.comments).all
    return [
        _Reading([each for each in directives if each.is_read_with(checker.prefixes)], checker)
        for checker, _ in (runs.checkers if directives else ())
    ]


def _fault(directive: Directive, checker: Checker) -> Fault | None:
    start, _, suffix, text_start, text, pattern, _ = directive
    head = partial(Fault, start, text_start)
    if not checker.is_llvms:
        return None
    if suffix.startswith("COUNT") and not _is_count(suffix):
        return head("the count must be a number above 0")
    if (suffix == "EMPTY") == bool(text.strip(" \t")):
        if checker.has("strict-whitespace") and checker.has("match-full-lines") and text:
            return None
        return head("it takes no pattern" if suffix == "EMPTY" else "it has no pattern")
    if fault := pattern.fault:
        return Fault(text_start + fault.start, text_start + fault.end, fault.reason)
    if suffix == "LABEL" and pattern.substitutes:
        return head("a label cannot define or use a variable")
    return None


def refusals(store: TextStore, runs: Runs) -> list[Diagnostic]:
    chunks = read_chunks(store, _read, runs, anywhere=True) if runs.checkers else []
    found: list[Diagnostic] = []
    for index, (checker, lines) in enumerate(runs.checkers):
        readings = [Placed(start, line, each[index]) for start, line, each in chunks]
        found += _undefined_variables(store, runs, checker, readings)
        if checker.is_llvms:
            found += _refused_directives(store, readings)
            found += _refused_prefixes(store, checker, lines, readings)
    return list({each.start: each for each in found}.values())


def _refused_directives(store: TextStore, readings: list[Placed[_Reading]]) -> Iterator[Diagnostic]:
    faults = [(base, fault) for base, _, each in readings for fault in each.faults]
    base, first = next(((base, r.first) for base, _, r in readings if r.first), (0, None))
    if first and first.suffix in _FOLLOWERS:
        reason = f"-{first.suffix} needs an earlier match to follow, and -DAG and -NOT are none"
        faults.append((base, Fault(first.start, first.text_start, reason)))
    for base, (start, end, reason) in faults:
        message = f"FileCheck refuses this directive: {reason}"
        fixes = partial(_escapes, store, base + start) if reason.startswith("'") else list
        yield comment_warning(base + start, base + end, FILECHECK_REFUSED, message, fixes)


def _escapes(store: TextStore, start: int) -> list[Action]:
    opening = store.slice(start, start + 2)
    escaped = "{{" + re.escape(opening) + "}}"
    return replacement(f"Match '{opening}' literally", start, start + 2, escaped)


def _refused_prefixes(
    store: TextStore, checker: Checker, lines: range, readings: list[Placed[_Reading]]
) -> Iterator[Diagnostic]:
    used = set[str]().union(*(each.prefixes for _, _, each in readings))
    is_default = not any(name.startswith("check-prefix") for name, _ in checker.flags)
    has_implicit = bool(checker.values("implicit-check-not"))
    may_lack = checker.has("allow-unused-prefixes") and (used or has_implicit)
    for prefix in dict.fromkeys(checker.prefixes):
        if checker.prefixes.count(prefix) > 1 or prefix in COMMENT_PREFIXES:
            reason = f"the prefix '{prefix}' is given twice"
        elif prefix not in used and not (may_lack or (is_default and has_implicit)):
            reason = f"no directive has the prefix '{prefix}'"
        else:
            continue
        message = f"FileCheck refuses this command: {reason}"
        yield comment_warning(*_place(store, lines, prefix), FILECHECK_REFUSED, message)


def _place(store: TextStore, lines: range, prefix: str) -> tuple[int, int]:
    """Where a `RUN` line names a prefix, or else FileCheck."""
    own = script_lines(store)[lines.start : lines.stop]
    for word in (prefix, "FileCheck"):
        for line in own:
            if match := re.search(rf"(?<![\w-]){word}(?![\w-])", line.text):
                return line.start + match.start(), line.start + match.end()
    return own[0].start, own[0].start + len(own[0].text)


def _undefined_variables(
    store: TextStore, runs: Runs, checker: Checker, readings: list[Placed[_Reading]]
) -> Iterator[Diagnostic]:
    given = checker.variables
    for start, name in _undefined_uses(readings, given):
        if name in given or any(name in each.defined for _, _, each in readings):
            scoped = checker.has("enable-var-scope")
            where = "between its label and this use" if scoped else "before this use"
            message = f"no directive defines the variable '{name}' {where}"
        else:
            message = f"no directive that runs with this one defines the variable '{name}'"
        fixes = partial(_variable_fixes, store, runs, checker, start, name)
        yield comment_warning(start, start + len(name), FILECHECK_VARIABLE, message, fixes)


def _undefined_uses(readings: list[Placed[_Reading]], given: set[str]) -> Iterator[tuple[int, str]]:
    known, negated = set(given), set[str]()
    for index, (base, _, reading) in enumerate(readings):
        missing, is_cut_off = reading.needed.keys() - known, set[str]()
        # Nearly all that a chunk lacks is defined just before it.
        while missing and index:
            index -= 1
            earlier = readings[index].found
            known |= missing & earlier.live
            missing -= known
            if earlier.has_reset:
                is_cut_off |= {name for name in missing if name[0] != "$"}
                missing -= is_cut_off
        if reading.has_reset:
            known = {name for name in known if name[0] == "$"}
        uses = [(at, name) for name in missing | is_cut_off for at in reading.needed[name]]
        yield from ((base + at, name) for at, name in sorted(uses + reading.lost))
        negated.update(reading.negated)
    negated -= given
    for _, _, reading in readings:
        negated -= negated & reading.defined
    for base, _, reading in readings if negated else ():
        for name in sorted(negated & reading.negated.keys()):
            yield from ((base + at, name) for at in reading.negated[name])


def _variable_fixes(
    store: TextStore, runs: Runs, checker: Checker, start: int, name: str
) -> list[Action]:
    from difflib import get_close_matches

    end = start + len(name)
    names = sorted(set(variables_before(store, runs, start, checker.prefixes)) - {name})
    alike = [other for other in names if other.lower() == name.lower()]
    fixes = []
    for other in alike or get_close_matches(name, names):
        fixes += replacement(f"Change to {other}", start, end, other)
    if store.slice(start - 2, end + 2) == f"[[{name}]]":
        fixes += replacement(f"Define {name} here", end, end, ":.*")
    return fixes
