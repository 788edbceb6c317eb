"""The `RUN` lines that we are willing to run: `...-opt` commands, piped into FileCheck."""

import re
from typing import NamedTuple

from mlir_lsp.lint.lit.runs import Checker, checker_of
from mlir_lsp.syntax.cutting.inputs import SHORTEST_MARKER, flags_of
from mlir_lsp.syntax.cutting.script import Command, Run

_is_opt = re.compile(r"%?\{?[\w-]*opt\}?(?:-\d+)?").fullmatch
_quoted = re.compile(r"'[^']*'").sub
_needs_shell = re.compile(r"[$`]|^\(|\|\s*\(").search
_unknown_substitution = re.compile(r"%%|%[sSp](?![A-Za-z])|(%[\w{(/:][\w-]*\}?)").finditer
_option_names = re.compile(r"^--?([\w-]+)|([\w-]+)(?=[={])|snapshot[\w-]*").finditer
_loads = re.compile(r"plugin|^load$|shared-libs|toolkit|debugger-hook").search
_writes = re.compile(
    r"^(?:o|out|output)$|-to$|reproducer|snapshot|(?:file|filename|dir|directory|path)$"
).search
_ONLY_READ = ("split-input-file", "irdl-file")
_DISCARDED = ("-", "/dev/null")
_REDIRECTIONS = (("2>&", "1"), ("2>", "/dev/null"), (">", "/dev/null"), ("<", "%s"))


class Refused(Exception):
    """Its text says why."""


class Stage(NamedTuple):
    arguments: tuple[str, ...]
    """With `%s`, `%S` and `%p` still in them."""
    must_fail: bool
    passes_errors_on: bool
    passes_output_on: bool
    reads_the_test: bool
    """From standard input."""


class Pipeline(NamedTuple):
    stages: tuple[Stage, ...]
    checker: Checker | None


def is_for_opt(run: Run) -> bool:
    """Whether it starts as the lines that we run do, though it may yet be refused."""
    return any(branch and _is_opt(branch[0].program) for branch in run.branches)


def pipeline_of(run: Run) -> Pipeline:
    """Raises `Refused`."""
    if len(run.branches) > 1:
        raise Refused("its %if depends on the test suite's configuration")
    commands = list(run.branches[0])
    is_chained = any(command.then not in ("|", "") for command in commands)
    if is_chained or not commands or _needs_shell(_quoted("", run.text)):
        raise Refused("it needs a shell")
    for command in commands:
        _refuse_effects(command)
    checker = checker_of(commands[-1]) if len(commands) > 1 else None
    if checker:
        last = commands.pop()
        if last.wrappers or checker.files != ("%s",) or checker.values("input-file"):
            raise Refused("its FileCheck does not simply check the output against this file")
    return Pipeline(tuple(map(_stage, commands)), checker)


def _refuse_effects(command: Command) -> None:
    for operator, target in command.redirections:
        if (operator, target) not in _REDIRECTIONS:
            raise Refused("it writes a file" if ">" in operator else "it reads another file")
    if command.wrappers not in ((), ("not",)):
        raise Refused("it needs a shell")
    for word in command.words[1:]:
        if name := next(filter(None, (m[1] for m in _unknown_substitution(word))), None):
            unknown = f"only the test suite's configuration defines {name}"
            raise Refused("it writes a file" if name in ("%t", "%T") else unknown)


def _stage(command: Command) -> Stage:
    if not _is_opt(command.program):
        raise Refused(f"it runs '{command.program}', which is no ...-opt tool")
    arguments, prints = list[str](), (">", "/dev/null") not in command.redirections
    words = iter(command.words[1:])
    for word in words:
        flag, equals, value = word.partition("=")
        if flag in ("-o", "--o"):
            value = value if equals else next(words, "")
            if value not in _DISCARDED:
                raise Refused("it writes a file")
            prints &= value == "-"
        else:
            refuse_option(word)
            arguments.append(word)
    if 0 < len(flags_of(command).get("split-input-file", "")) < SHORTEST_MARKER:
        raise Refused("MLIR never finishes splitting at so short a marker")
    merges, reads = (each in command.redirections for each in (("2>&", "1"), ("<", "%s")))
    return Stage(tuple(arguments), command.is_negated, merges, prints, reads)


def refuse_option(word: str) -> None:
    """By name, and those of passes too, since each tool has options of its own."""
    if word.startswith("@"):
        raise Refused(f"it takes flags from the file '{word[1:]}'")
    for name in (match[1] or match[2] or match[0] for match in _option_names(word)):
        if _loads(name):
            raise Refused(f"'{name}' loads a plugin or another program")
        if _writes(name) and name not in _ONLY_READ:
            raise Refused(f"'{name}' writes a file")
