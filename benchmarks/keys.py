"""Types key by key at random places in a document, to find the slowest keys."""

import gc
import random
import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from mlir_lsp.analysis.document import Document
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.settings import Settings


class Job(NamedTuple):
    """Typed where a pattern's group 1 is, in place of it, and then taken back in one step."""

    name: str
    place: str
    typed: str


JOBS = (
    Job("a new op", r"\n +()%", "%typed = arith.constant 1 : i32\n"),
    Job("a region's first op", r"\{\n +()", "%typed = arith.addi %a, %b : i32\n"),
    Job("a new region", r"\n +()%", "scf.execute_region {\nscf.yield\n}\n"),
    Job("a new block", r"\n +()%", "cf.br ^next\n^next:\n"),
    Job("a string", r"\n +()%", '"a.b"() {k = "v"} : () -> ()\n'),
    Job("a header's attributes", r"\n *(?:func|llvm)\.func [^\n]*() \{\n", " attributes {a}"),
    Job("stray brackets", r"%\w+()[,)]", "{([<"),
    Job("a value's name", r"\n *%\w+() =", "_x"),
    Job("an argument's name", r"(?:func [^\n]*|\^bb0)\(%\w+():", "_x"),
    Job("a region's opening brace", r"(\{)\n", "{"),
    Job("a region's closing brace", r"\n *(\})", "}"),
    Job("the name of an op with a region", r"\n[^\n.]*\.\w+()[^\n]*\{\n", "xy"),
    Job("an alias's value", r"(?m)^#(?!loc)\w+ = [^\n]*d0()\b[^\n]*$", " + 1"),
    Job("an alias's name", r"(?m)^#\w+() =", "_x"),
    Job("a cut", r"\n\}[^\n]*\n()", "// -----\n"),
)


class Key(NamedTuple):
    milliseconds: float
    job: str
    line: int
    typed: str
    """All that had been typed by then."""


def slowest_keys(text: str, places: int, rng: random.Random) -> Iterator[Key]:
    """One for each job that the text has a place for. Its first place is always tried."""
    settings = Settings()
    gc.disable()  # The server exempts large trees from collection too.
    document = Document(text, settings.catalog)
    for part in document.parts:
        part.read()
    for job in JOBS:
        if spans := [match.span(1) for match in re.finditer(job.place, text)]:
            chosen = [spans[0], *rng.choices(spans, k=places - 1)]
            yield max(key for span in chosen for key in _type(document, settings, job, *span))
            gc.collect()
    gc.enable()


def _type(document: Document, settings: Settings, job: Job, start: int, end: int) -> Iterator[Key]:
    store = document.store
    old, line = store.slice(start, end), store.line_of(start)
    enter = "\n" + " " * (len(store.line(line)) - len(store.line(line).lstrip()))

    def press(first: int, last: int, text: str, typed: str) -> Key:
        before = time.process_time()
        document.edit(first, last, text)
        lint(document, settings)
        return Key((time.process_time() - before) * 1000, job.name, line + 1, typed)

    # A new line is opened before it is filled.
    opening = enter if job.typed.endswith("\n") else ""
    yield press(start, end, opening, "")
    cursor = start
    for count, key in enumerate(job.typed.removesuffix("\n"), 1):
        text = enter if key == "\n" else key
        yield press(cursor, cursor, text, job.typed[:count])
        cursor += len(text)
    yield press(start, cursor + len(opening), old, "(undone)")
