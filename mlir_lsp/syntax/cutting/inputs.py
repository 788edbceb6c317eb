"""How a test's commands read the test itself, or the files that `split-file` makes of it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mlir_lsp.syntax.cutting.script import Command, Script

MARKER = "// -----"
SHORTEST_MARKER = 3
"""On a shorter one, MLIR's tools allocate memory until they are killed."""

reads_mlir = re.compile(r"[\w-]*(?:opt|translate|runner|compile|tool)(?:-\d+)?").fullmatch
is_filecheck = re.compile(r"%?\{?filecheck\}?(?:-\d+)?", re.IGNORECASE).fullmatch
is_utility = re.compile(
    r"cat|cd|cmp|count|cp|diff|echo|grep|ls|mkdir|mv|rm|sort|split-file|tee|test|touch|true|wc"
).fullmatch
may_hide_flags = re.compile(r"[$@`]|%(?![sSptT](?![A-Za-z])|[/:])").match
"""Whether a word is a substitution that only the test suite's own configuration defines."""
_edits_text = re.compile(r"sed|awk|cpp|m4|envsubst|head|tail|tr|cut").fullmatch
_flag = re.compile(r"--?([\w-]+)(?:=(.*))?").fullmatch


class Input(NamedTuple):
    """What the commands do with one file. None is for what we cannot see."""

    marker: str | None = None
    """Where they split it. It is empty if they do not."""
    is_verified: bool | None = None
    """Whether they match its `expected-*` annotations."""
    may_fail: bool = False
    """Whether the test passes with errors in it that nothing announces."""


class _Use(NamedTuple):
    path: str
    input: Input
    is_mlir: bool | None


class Inputs(NamedTuple):
    whole: Input | None
    """For the test's own text. None where `split-file` takes it apart."""
    uses: tuple[_Use, ...] = ()

    def of_file(self, name: str) -> Input | None:
        """For a file that `split-file` makes. None if it holds no MLIR."""
        uses = [use for use in self.uses if f"/{use.path}".endswith(f"/{name}")]
        is_mlir = name.endswith(".mlir") or any(use.is_mlir for use in uses)
        return _together(uses) if is_mlir else None


UNSEEN = Inputs(Input())


@lru_cache(maxsize=32)
def inputs_of(script: Script) -> Inputs:
    branches = [branch for run in script.runs for branch in run.branches]
    uses = [use for branch in branches for use in _uses(branch, script.must_fail)]
    commands = (command for branch in branches for command in branch)
    own = [use for use in uses if use.path == "%s"]
    splits = any(each.program == "split-file" and "%s" in each.words for each in commands)
    if splits and not any(use.is_mlir for use in own):
        return Inputs(None, tuple(dict.fromkeys(uses)))
    return Inputs(_together(own))


def _together(uses: list[_Use]) -> Input:
    """A passing test suits all its commands, so we hold it only to what we are sure of."""
    if not uses:
        return Input()
    markers = [use.input.marker for use in uses]
    verified = {use.input.is_verified for use in uses}
    strict = [use for use in uses if use.is_mlir] or uses
    return Input(
        next(filter(None, markers), None if None in markers else ""),
        True in verified or (None if None in verified else False),
        all(use.input.may_fail for use in strict),
    )


def flags_of(command: Command) -> dict[str, str]:
    """Without their dashes, as one dash means the same as two."""
    return {match[1]: match[2] or "" for match in map(_flag, command.words[1:]) if match}


def _uses(commands: Sequence[Command], must_fail: bool) -> Iterator[_Use]:
    for index, command in enumerate(commands):
        joins = command.program == "cat" and len(command.words) > 2
        if (is_utility(command.program) and not joins) or is_filecheck(command.program):
            continue
        paths = [word for word in command.words[1:] if not word.startswith("-")]
        paths += [path for operator, path in command.redirections if operator == "<"]
        source = commands[index - 1] if index and commands[index - 1].then == "|" else None
        if source and source.program == "cat" and len(source.words) == 2:
            paths += source.words[1:]
        flags = flags_of(command)
        if (
            joins
            or _edits_text(command.program)
            or any(flag.startswith("import-") for flag in flags)
        ):
            yield from (_Use(path, Input(may_fail=True), False) for path in paths)
            continue
        is_known = bool(reads_mlir(command.program))
        if not (is_known or source or any(path.startswith("%t") for path in paths)):
            paths.append("%s")  # A suite's own substitution often names the test itself.
        ending = next((each.then for each in commands[index:] if each.then != "|"), "")
        excused = must_fail or command.is_negated or ending in ("||", ";")
        input_ = _input(command, is_known and not any(map(may_hide_flags, paths)), excused)
        yield from (_Use(path, input_, is_known or None) for path in paths)


def _input(command: Command, is_plain: bool, excused: bool) -> Input:
    flags = flags_of(command)
    marker = "" if is_plain else None
    if "split-input-file" in flags:
        marker = flags["split-input-file"] or MARKER
        marker = marker if len(marker) >= SHORTEST_MARKER else None
    if command.program.startswith("xdsl-") and any(f.endswith("-diagnostics") for f in flags):
        return Input(marker, None, True)  # xDSL then prints its errors and exits with 0.
    unchecked = "mlir-very-unsafe-disable-verifier-on-parsing" in flags
    return Input(
        marker,
        "verify-diagnostics" in flags or (False if is_plain else None),
        excused or unchecked or flags.get("verify-diagnostics") == "only-expected",
    )
