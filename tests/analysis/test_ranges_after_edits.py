"""After any edits, ranges and warnings are those of a fresh open, and few ops are checked again."""

import os
import random
import re

import pytest

from mlir_lsp.analysis.incremental.checker import Checker
from mlir_lsp.ide.hover.values import value_hover
from tests.support.checks import document_of
from tests.support.flow_programs import FlowProgram, values_of
from tests.support.llvm import SPLITTER
from tests.support.samples import FRAGMENTS, PROBES
from tests.support.snapshots import assert_equals_fresh

TEXTS = [
    part
    for name, path in PROBES.items()
    if name.startswith("undefined/")
    for part in path.read_text().split(SPLITTER)
]
_KINDS = [
    r"%\w+",
    r"(?<![\w%])\d+",
    r"\b[a-z]+\.[a-z_]+",
    r"\^\w+",
    r"\b(index|i\d+)\b",
    r"(?m)^.*\n",
]
ROUNDS = int(os.environ.get("EDIT_ROUNDS", "1"))


def random_edit(rng, text):
    """Mostly a name, a number or a line in place of another, which tends to keep the ops sound."""
    found = list(re.finditer(rng.choice(_KINDS), text))
    if not found or rng.random() < 0.15:
        start = rng.randrange(len(text))
        return start, start + rng.choice([0, 1]), rng.choice(FRAGMENTS)
    old, new = rng.choices(found, k=2)
    if old[0].endswith("\n"):
        return rng.choice([(*old.span(), ""), (old.start(), old.start(), new[0])])
    return *old.span(), new[0]


def hovers(document):
    return [value_hover(document, value) for value in values_of(document)]


def check_edits(rng, text, count):
    document, undo = document_of(text), []
    hovers(document)
    for _ in range(count):
        if undo and rng.random() < 0.5:
            start, end, new = undo.pop()
        else:
            start, end, new = random_edit(rng, document.store.text)
            undo.append((start, start + len(new), document.store.slice(start, end)))
        before = document.store.text
        document.edit(start, end, new)
        print(repr(before[max(start - 60, 0) : start]), repr(before[start:end]), repr(new))
        assert_equals_fresh(document)
        assert hovers(document) == hovers(document_of(document.store.text))


@pytest.mark.parametrize("seed", range(len(TEXTS) * ROUNDS))
def test_warnings(seed):
    check_edits(random.Random(seed), TEXTS[seed % len(TEXTS)], 20)


@pytest.mark.parametrize("seed", range(3 * ROUNDS))
def test_ranges(seed):
    rng = random.Random(seed)
    texts = (FlowProgram(rng).text for _ in range(12))
    check_edits(rng, min(texts, key=len), 15)


LOOP = """\
  scf.for %i = %lower to %upper step %step {
    %x = memref.load %m[%i] : memref<8xf32>
  }
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [("%step: index", "%step: index, %more: i1"), ("%x = memref", "%y = memref"), ("%i =", "%j =")],
)
def test_an_edit_checks_only_the_loops_that_it_concerns(old, new, monkeypatch):
    header = "func.func @f(%m: memref<8xf32>, %lower: index, %upper: index, %step: index)"
    text = f"{header} {{\n{LOOP * 50}  return\n}}\n"
    document, checked, check = document_of(text), [], Checker._surroundings

    def counted(self, op, plan):
        checked.append(op)
        return check(self, op, plan)

    monkeypatch.setattr(Checker, "_surroundings", counted)
    document.edit(text.index(old), text.index(old) + len(old), new)
    assert 0 < len(checked) <= 6


def test_nothing_is_remembered_of_ops_that_are_gone():
    loop = "affine.for %i = 0 to 9 {\n%x = affine.load %m[%i] : memref<8xf32>\n}\n"
    text = "func.func @f(%m: memref<8xf32>) {\nreturn\n}\n"
    document, at, sizes = document_of(text), text.index("return"), set()
    for _ in range(3):
        document.edit(at, at, loop)
        document.edit(at, at + len(loop), "")
        memo = document.parts[0].checker.watchers.memo
        sizes.add((len(memo.facts), len(memo.readers)))
    assert len(sizes) == 1
