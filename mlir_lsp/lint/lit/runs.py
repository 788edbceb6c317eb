"""What a test's `RUN` lines tell FileCheck."""

import re
from functools import lru_cache
from typing import NamedTuple

from mlir_lsp.syntax.cutting.inputs import is_filecheck, is_utility, may_hide_flags, reads_mlir
from mlir_lsp.syntax.cutting.script import Command, Script, script_lines, script_of
from mlir_lsp.text.store import TextStore

_flag = re.compile(r"--?([\w-]+)(?:=(.*))?").fullmatch
_variable = re.compile(r"(?:#\s*(?:%[^,]*,)?)?\s*(\$?\w+)\s*=").match
_is_prefix = re.compile(r"[A-Za-z][\w-]*").fullmatch
_TAKE_VALUES = (
    *("check-prefix", "check-prefixes", "comment-prefixes", "implicit-check-not", "input-file"),
    *("D", "dump-input", "dump-input-context", "dump-input-filter"),
)
COMMENT_PREFIXES = frozenset(["COM", "RUN"])


class Checker(NamedTuple):
    """One FileCheck command."""

    prefixes: tuple[str, ...]
    flags: tuple[tuple[str, str], ...]
    files: tuple[str, ...]
    is_llvms: bool
    """PyPI's `filecheck` takes Python's regular expressions, and refuses less."""

    def values(self, flag: str) -> list[str]:
        return [value for name, value in self.flags if name == flag]

    def has(self, switch: str) -> bool:
        values = self.values(switch)
        return bool(values) and values[-1].lower() not in ("0", "false")

    @property
    def variables(self) -> set[str]:
        return {match[1] for match in map(_variable, self.values("D")) if match}


class Runs(NamedTuple):
    groups: frozenset[frozenset[str]]
    """The prefixes that each FileCheck command enables."""
    comments: frozenset[str] = COMMENT_PREFIXES
    variables: frozenset[str] = frozenset()
    """Those that `-D` defines."""
    certain: bool = False
    """False where a substitution, a script or another file may run FileCheck in other ways."""
    checkers: tuple[tuple[Checker, range], ...] = ()
    """Those that surely run on this file and must pass, each with its lines of the script."""

    @property
    def prefixes(self) -> frozenset[str]:
        return frozenset().union(*self.groups)


USUAL = Runs(frozenset([frozenset(["CHECK"])]))


def runs_of(store: TextStore) -> Runs | None:
    """None for a file that is no lit test."""
    script = script_of(script_lines(store))
    return _interpret(script) if script else None


def checker_of(command: Command) -> Checker | None:
    """None for a command that runs no FileCheck."""
    at = next((n for n, w in enumerate(command.words) if is_filecheck(w.split("/")[-1])), None)
    if at is None:
        return None
    flags, files = list[tuple[str, str]](), list[str]()
    words = iter(command.words[at + 1 :])
    for word in words:
        if word.startswith("-D"):
            flags.append(("D", word[2:] or next(words, "")))
        elif flag := _flag(word):
            takes_next = flag[2] is None and flag[1] in _TAKE_VALUES
            flags.append((flag[1], next(words, "") if takes_next else flag[2] or ""))
        else:
            files.append(word)
    named = (value for name, value in flags if name.startswith("check-prefix"))
    prefixes = tuple(prefix for value in named for prefix in value.split(","))
    is_llvms = command.program.startswith("FileCheck")
    return Checker(prefixes or ("CHECK",), tuple(flags), tuple(files), is_llvms)


@lru_cache(maxsize=32)
def _interpret(script: Script) -> Runs:
    groups, variables, comments = set[frozenset[str]](), set[str](), set(COMMENT_PREFIXES)
    sure: dict[Checker, range] = {}
    certain = True
    for run in script.runs:
        for command in dict.fromkeys(command for branch in run.branches for command in branch):
            if (checker := checker_of(command)) is None:
                certain &= bool(reads_mlir(command.program) or is_utility(command.program))
                continue
            is_plain = checker.files == ("%s",) and all(map(_is_prefix, checker.prefixes))
            certain &= is_plain
            groups.add(frozenset(filter(_is_prefix, checker.prefixes)))
            variables |= checker.variables
            own_comments = checker.values("comment-prefixes")
            comments.update(word for value in own_comments for word in value.split(","))
            may_fail = script.must_fail or command.is_negated or command.then in ("||", ";")
            is_hidden = own_comments or any(map(may_hide_flags, checker.values("D")))
            always = all(command in branch for branch in run.branches)
            if is_plain and always and not (may_fail or is_hidden):
                sure.setdefault(checker, run.lines)
    if not certain:
        groups |= USUAL.groups
    return Runs(
        frozenset(groups), frozenset(comments), frozenset(variables), certain, tuple(sure.items())
    )
