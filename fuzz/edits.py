"""Fuzzes the parser, the format interpreter and the rules with atheris.

An input picks one of the test probes and edits it. Nothing may raise, and the edited document
must equal a fresh one. Keep each find as a test in tests/analysis/test_incremental.py.
"""

import os
import sys
from pathlib import Path

import atheris

from tests.support.samples import FRAGMENTS, samples

with atheris.instrument_imports(include=["mlir_lsp"]):
    from mlir_lsp.dialects import PACKAGES, find_package
    from mlir_lsp.syntax.tree.internal_errors import STRICT_VARIABLE
    from mlir_lsp.syntax.tree.nesting import deep_recursion
    from tests.support.checks import document_of
    from tests.support.snapshots import assert_equals_fresh

    # A module is instrumented only if it is imported here.
    for package in map(find_package, PACKAGES):
        list(package.entries("syntax")), list(package.entries("rules"))

SAMPLES = samples()


def replacement(data: atheris.FuzzedDataProvider, text: str) -> str:
    kind = data.ConsumeIntInRange(0, 3)
    if kind == 0:
        return data.ConsumeUnicodeNoSurrogates(data.ConsumeIntInRange(0, 6))
    if kind == 1:
        return data.PickValueInList(FRAGMENTS)
    donor = text if kind == 2 else data.PickValueInList(SAMPLES)
    start = data.ConsumeIntInRange(0, len(donor))
    return donor[start : start + data.ConsumeIntInRange(0, 60)]


@deep_recursion()
def run_one(raw: bytes) -> None:
    data = atheris.FuzzedDataProvider(raw)
    text = data.PickValueInList(SAMPLES)
    document = document_of(text)
    for _ in range(data.ConsumeIntInRange(1, 4)):
        start = data.ConsumeIntInRange(0, len(text))
        end = min(start + data.ConsumeIntInRange(0, 12), len(text))
        new = replacement(data, text)
        try:
            document.edit(start, end, new)
            assert_equals_fresh(document)
        except Exception:
            print(f"text: {text!r}\nedit: {(start, end, new)!r}")
            raise
        text = document.store.text


if __name__ == "__main__":
    os.environ[STRICT_VARIABLE] = "1"
    corpus = Path("build/fuzz")
    corpus.mkdir(parents=True, exist_ok=True)
    flags = [f"-artifact_prefix={corpus}-", "-max_len=96", "-len_control=0", "-timeout=20"]
    atheris.Setup([*sys.argv, *flags, str(corpus)], run_one)
    atheris.Fuzz()
