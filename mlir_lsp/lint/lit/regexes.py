"""The regular expressions that LLVM refuses. They are POSIX's extended ones, not Python's."""

import re

_CLASSES = "alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit"
_MOST_REPEATS = 255

_tokens = re.compile(
    r"\\.?|\[\^?+\]?+(?>\[([:.=]).*?\1\]|[^\]])*+\]|\{\d[^}]*+\}?|.", re.ASCII
).finditer
_count = re.compile(r"\{(\d{1,9})(?:,(\d{0,9}))?\}", re.ASCII).fullmatch
_members = re.compile(r"\[([:.=]).*?\1\]|([^-])-(.)|.").finditer
_is_class = re.compile(rf"\[:(?:{_CLASSES}|<|>):\]").fullmatch


def regex_fault(regex: str) -> str | None:
    depth, last = 0, "|"
    for token in (match[0] for match in _tokens(regex)):
        if token[0] == "{" and len(token) > 1:
            if fault := _count_fault(token):
                return fault
            token = "*"
        if token in "*+?" and last in ("|", "(", "^", "*", "+", "?"):
            lazy = token == "?" and last in "*+"
            return "it has no lazy repeats" if lazy else "a repeat has nothing before it to repeat"
        if (token == "|" and last in ("|", "(")) or (token == ")" and last == "|"):
            return "an alternative is empty"
        depth += (token == "(") - (token == ")")
        if depth < 0:
            return "a ')' closes nothing"
        if token in ("[", "\\"):
            return "a '[' is never closed" if token == "[" else "it ends in a backslash"
        if token[0] == "[" and (fault := _set_fault(token[1:-1].removeprefix("^"))):
            return fault
        last = token
    if depth:
        return "a '(' is never closed"
    return None if last != "|" else "an alternative is empty" if regex else "it is empty"


def _count_fault(token: str) -> str | None:
    if not (count := _count(token)):
        return f"the count '{token}' does not end in '}}'"
    least, most = int(count[1]), int(count[2] or count[1])
    return None if least <= most <= _MOST_REPEATS else f"the count '{token}' is out of range"


def _set_fault(members: str) -> str | None:
    for member in _members(members):
        if member[1] == ":" and not _is_class(member[0]):
            return f"there is no class '{member[0]}'"
        if member[2] and member[2] > member[3] and member[3].isascii():
            return f"the range '{member[0]}' runs backwards"
        if member[0] == "-" and 0 < member.start() < len(members) - 1 and members[0] != "-":
            return "a '-' in a set must come first or last"
    return None
