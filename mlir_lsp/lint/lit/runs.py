"""What a test's `RUN` lines tell FileCheck."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mlir_lsp.lint.comments import comment_lines, read_chunks
from mlir_lsp.text.store import Chunk, TextStore

_keyword = re.compile(r"\b(RUN|(?:RE)?DEFINE):(.*)").search
_definition = re.compile(r"\s*(%\{[\w:-]+\})\s*=(.*)").match
_substitutions = re.compile(r"%\{[\w:-]+\}").findall
_conditions = re.compile(r"%if\s[^%]*%\{|%else\s*%\{|%\}")
_words = re.compile(r"""(?:"[^"]*"|'[^']*'|[^\s|;&()"'])+|[|;&()]+""").findall
_is_filecheck = re.compile(r"(?:.*[/%])?\{?filecheck\}?(?:-\d+|\.exe)?", re.IGNORECASE).fullmatch
_is_plain_tool = re.compile(
    r"[a-z0-9_-]*(?:opt|translate|runner|compile|tool)(?:-\d+)?"
    r"|cat|cd|cmp|count|cp|diff|echo|grep|mkdir|rm|sed|sort|tee|true|\d"
).fullmatch
_option = re.compile(r"--?(check-prefix(?:es)?|comment-prefixes|input-file)(?:=(.*))?").fullmatch
_variable = re.compile(r"--?D(?:#(?:%[^,]*,)?)?(\$?\w+)=").match
_is_prefix = re.compile(r"[A-Za-z][\w-]*").fullmatch
_MOST_SUBSTITUTIONS = 64


class Runs(NamedTuple):
    groups: frozenset[frozenset[str]]
    """The prefixes that each FileCheck command enables."""
    comments: frozenset[str]
    variables: frozenset[str]
    """Those that `-D` defines."""
    certain: bool
    """False where a substitution, a script or another file may run FileCheck in other ways."""

    @property
    def prefixes(self) -> frozenset[str]:
        return frozenset().union(*self.groups)


class RunLine(NamedTuple):
    keyword: str
    text: str
    start: int
    """Where `text` is."""


def _read(chunk: Chunk) -> list[RunLine]:
    if "RUN:" not in chunk.text and "DEFINE:" not in chunk.text:
        return []
    matches = ((line, _keyword(line.text)) for line in comment_lines(chunk))
    return [RunLine(m[1], m[2], line.start + m.start(2)) for line, m in matches if m]


def run_lines(store: TextStore) -> list[RunLine]:
    placed = read_chunks(store, _read)
    return [line._replace(start=at + line.start) for at, _, found in placed for line in found]


def runs_of(store: TextStore) -> Runs | None:
    """None for a file that is no lit test."""
    lines = tuple(line[:2] for line in run_lines(store))
    return _interpret(lines) if any(keyword == "RUN" for keyword, _ in lines) else None


def _scripts(lines: tuple[tuple[str, str], ...]) -> Iterator[str]:
    """Each `RUN` line with its continuations, and the test's own substitutions made."""
    known: dict[str, str] = {}
    pending = ""
    for keyword, text in lines:
        text, pending = pending + text.rstrip(), ""
        if text.endswith("\\"):
            pending = text[:-1]
        elif keyword == "RUN":
            for _ in range(_MOST_SUBSTITUTIONS):
                name = next((name for name in _substitutions(text) if name in known), None)
                if name is None:
                    break
                text = text.replace(name, known[name], 1)
            yield text
        elif match := _definition(text):
            known[match[1]] = match[2].strip()
    yield pending


def _commands(script: str) -> Iterator[list[str]]:
    command: list[str] = []
    for word in [*_words(_conditions.sub(" ", script)), ";"]:
        if word[0] not in "|;&()":
            if command or word not in ("not", "--crash", "env", "!"):
                command.append(word.replace('"', "").replace("'", ""))
        elif command:
            yield command
            command = []


@lru_cache(maxsize=32)
def _interpret(lines: tuple[tuple[str, str], ...]) -> Runs:
    groups, variables, comments = set[frozenset[str]](), set[str](), {"COM", "RUN"}
    certain = True
    for command in (command for script in _scripts(lines) for command in _commands(script)):
        if not any(map(_is_filecheck, command)):
            certain &= bool(_is_plain_tool(command[0]))
            continue
        prefixes, files = list[str](), []
        words = iter(command[next(n for n, w in enumerate(command) if _is_filecheck(w)) + 1 :])
        for word in words:
            if option := _option(word):
                values = (option[2] or next(words, "")).split(",")
                if option[1] == "comment-prefixes":
                    comments.update(values)
                elif option[1] != "input-file":
                    prefixes += values
            elif variable := _variable(word + next(words, "") if word == "-D" else word):
                variables.add(variable[1])
            elif word in ("<", ">", "2>"):
                next(words, "")
            elif word.startswith(("%", "$")) or word.endswith(".mlir"):
                files.append(word)
        certain &= files == ["%s"] and all(map(_is_prefix, prefixes))
        groups.add(frozenset(filter(_is_prefix, prefixes or ["CHECK"])))
    if not certain:
        groups.add(frozenset(["CHECK"]))
    return Runs(frozenset(groups), frozenset(comments), frozenset(variables), certain)
