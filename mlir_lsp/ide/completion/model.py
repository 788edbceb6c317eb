from typing import Literal, NamedTuple

Kind = Literal[
    "dialect",
    "op",
    "value",
    "function",
    "symbol",
    "block",
    "alias",
    "type",
    "attribute",
    "case",
    "keyword",
]

MOST_NAMES = 150
"""Of the file's own names. The editor asks again as the word grows."""


class Suggestion(NamedTuple):
    label: str
    kind: Kind
    detail: str = ""
    snippet: str = ""
    """What follows the label, for an editor that takes snippets."""
    opening: str = ""
    """What precedes the label, where the snippet is used."""
    op: str = ""
    """The full name of the op that it writes."""
    filter_text: str = ""
    """What the editor is to match with the typed word, if not the label."""

    def plain(self) -> "Suggestion":
        """Without its snippet, and without the note that tells an op's snippets apart."""
        return self._replace(snippet="", opening="", detail="" if self.op else self.detail)


class Completion(NamedTuple):
    start: int
    end: int
    """The word, of which some may lie after the cursor."""
    suggestions: list[Suggestion]
    """Best first."""
