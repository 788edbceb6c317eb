"""The commands of a test's `RUN` lines, as lit puts them together."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from mlir_lsp.text.store import Chunk, TextStore

_KEYWORDS = ("RUN:", "REDEFINE:", "DEFINE:", "XFAIL:", "END.")
_MOST_SUBSTITUTIONS = 64
_MOST_BRANCHES = 64

_keyword_lines = re.compile(rf"({'|'.join(map(re.escape, _KEYWORDS))})([^\r\n]*)").finditer
_definition = re.compile(r"\s*(%\{[\w:-]+\})\s*=(.*)").match
_substitutions = re.compile(r"%\{[\w:-]+\}").findall
_BRANCH = r"%\{((?>(?!%if |%\}).)*+)%\}"
_innermost_if = re.compile(rf"%if (?>(?!%\{{).)*+{_BRANCH}(?:\s*%else\s*{_BRANCH}|(?!\s*%else))")
_tokens = re.compile(
    r"(?P<redirection>\d?(?:>>|>&|<|>)|&>)|(?P<operator>\|\||&&|[|;&()])"
    r"""|(?>"(?>[^"\\]|\\.)*+"|'[^']*+'|\\.|[^\s|;&()<>]|(?<=\w)\([^\s|;&]*\))++"""
).finditer
_is_wrapper = re.compile(r"not|!|--crash|env|\w+=.*").fullmatch


class ScriptLine(NamedTuple):
    keyword: str
    text: str
    start: int
    """Where `text` is."""


class Command(NamedTuple):
    words: tuple[str, ...]
    """The program and its arguments, without their quotes."""
    wrappers: tuple[str, ...]
    """What stands before the program, such as `not` or `env A=1`."""
    redirections: tuple[tuple[str, str], ...]
    then: str
    """The operator that follows, if any."""

    @property
    def program(self) -> str:
        return re.split(r"[/\\]", self.words[0])[-1].removesuffix(".exe")

    @property
    def is_negated(self) -> bool:
        return "not" in self.wrappers or "!" in self.wrappers


class Run(NamedTuple):
    """A `RUN` line with its continuations, and the test's own substitutions made."""

    lines: range
    """Its place among the script's lines."""
    text: str
    branches: tuple[tuple[Command, ...], ...]
    """The commands for each way that its `%if`s can go."""


@dataclass(frozen=True, eq=False)
class Script:
    runs: tuple[Run, ...]
    must_fail: bool
    """Whether it says `XFAIL: *`."""


def _read(chunk: Chunk) -> list[ScriptLine]:
    if "N" not in chunk.text and "X" not in chunk.text:
        return []  # Searching for one character is many times quicker.
    if not any(keyword in chunk.text for keyword in _KEYWORDS):
        return []
    return [ScriptLine(m[1], m[2], m.start(2)) for m in _keyword_lines(chunk.text)]


def script_lines(store: TextStore) -> list[ScriptLine]:
    lines: list[ScriptLine] = []
    for base, chunk in zip(store.starts, store.chunks, strict=True):
        for keyword, text, start in chunk.derive(_read):
            if keyword != "END.":
                lines.append(ScriptLine(keyword, text, base + start))
            elif not text.strip():
                return lines
    return lines


def script_of(lines: list[ScriptLine]) -> Script | None:
    """None for a file that is no lit test."""
    if any(line.keyword == "RUN:" for line in lines):
        return _script(tuple(line[:2] for line in lines))
    return None


@lru_cache(maxsize=32)
def _script(lines: tuple[tuple[str, str], ...]) -> Script:
    must_fail = any(keyword == "XFAIL:" and text.strip() == "*" for keyword, text in lines)
    return Script(tuple(_runs(lines)), must_fail)


def _runs(lines: tuple[tuple[str, str], ...]) -> Iterator[Run]:
    known: dict[str, str] = {}
    pending, first = "", 0
    for index, (keyword, text) in enumerate(lines):
        first = first if pending else index
        text, pending = pending + text.rstrip(), ""
        if text.endswith("\\") and index + 1 < len(lines):
            pending = text[:-1] or " "
        elif keyword == "RUN:":
            for _ in range(_MOST_SUBSTITUTIONS):
                name = next((name for name in _substitutions(text) if name in known), None)
                if name is None:
                    break
                text = text.replace(name, known[name], 1)
            branches = tuple(tuple(_commands(branch)) for branch in _branches(text))
            yield Run(range(first, index + 1), text.strip(), branches)
        elif match := _definition(text):
            known[match[1]] = match[2].strip()


def _branches(text: str) -> list[str]:
    """With too many, the rest keep their `%if`, which then reads as an unknown substitution."""
    done, pending = list[str](), [text]
    while pending and len(done) + len(pending) < _MOST_BRANCHES:
        text = pending.pop()
        if match := _innermost_if.search(text):
            before, after = text[: match.start()], text[match.end() :]
            pending += [before + branch + after for branch in match.groups("")]
        else:
            done.append(text)
    return list(dict.fromkeys(done + pending))


def _commands(text: str) -> Iterator[Command]:
    words, wrappers, redirections = list[str](), list[str](), list[tuple[str, str]]()
    tokens = _tokens(text + " ;")
    for token in tokens:
        if token["redirection"]:
            target = next(tokens, None)
            redirections.append((token[0], _unquoted(target[0]) if target else ""))
        elif not token["operator"]:
            is_wrapper = not words and _is_wrapper(token[0])
            (wrappers if is_wrapper else words).append(_unquoted(token[0]))
        elif words and token[0] not in "()":
            then = token[0] if token.end() <= len(text) else ""
            yield Command(tuple(words), tuple(wrappers), tuple(redirections), then)
            words, wrappers, redirections = [], [], []


def _unquoted(word: str) -> str:
    try:
        return "".join(shlex.split(word))
    except ValueError:
        return word
