"""A fill's safe fix must compute what LLVM 19 made of the original."""

import itertools
import random

from tests.support.checks import actions_at, apply_action
from tests.support.llvm import SPLITTER, opt
from tests.support.tensor_programs import Data, Program, assert_same_results

ELEMENTS = ["i1", "i8", "i32", "i64", "index", "f16", "f32", "f64", "complex<f32>", "complex<f64>"]


def fills(rng):
    """For each pair of types, a fill of an argument and one of a constant."""
    for source, target in itertools.permutations(ELEMENTS, 2):
        if source[0] != "i" and target == "i1":
            continue  # Hardly any float fits, and the rest give poison.
        tensor = Data(target, (2,))
        fill = f"%r = linalg.$0fill ins(%v : {source}) outs(%a1 : {tensor}) -> {tensor}"
        arguments = [Data(source), tensor]
        yield Program(arguments, fill.replace("%v", "%a0"), small_floats=True)
        if not source.startswith("complex"):
            literal = (
                f"{rng.uniform(-100, 100):.9f}" if source[0] == "f" else rng.randint(-128, 127)
            )
            constant = "true" if source == "i1" else f"{literal} : {source}"
            yield Program(arguments, f"%v = arith.constant {constant}\n{fill}", small_floats=True)


def has_safe_fix(program):
    return any(action.safe for action in actions_at(program.function(), "quickfix"))


def test_the_safe_fix_keeps_the_old_meaning():
    programs = list(filter(has_safe_fix, fills(random.Random(0))))
    assert len(programs) > 100
    originals = SPLITTER.join(program.function().replace("$0", "") for program in programs)
    old = opt(originals, "--split-input-file", "--linalg-generalize-named-ops", version=19)
    assert old.stderr == ""
    # Each is printed as a module around its maps' aliases and its function.
    inlined = opt(old.stdout, "--split-input-file", "--mlir-print-local-scope").stdout
    before = [text.strip().removeprefix("module {")[:-1] for text in inlined.split("// -----")]
    after = [apply_action(program.function(), "quickfix") for program in programs]
    assert_same_results(programs, before, after)
