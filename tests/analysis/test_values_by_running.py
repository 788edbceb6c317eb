"""Seeded programs with loops, branches and calls: their values and folds, against mlir-runner."""

import random
from collections import Counter

from mlir_lsp.analysis.values.model import Constant, NoValue, Variable
from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.rewrite.folding_actions import fold_op, fold_selection
from tests.support.checks import document_of, errors
from tests.support.flow_programs import FlowProgram, returned, trace, values_of

PROGRAMS = [FlowProgram(random.Random(seed)) for seed in range(40)]
RUN = "scf.if scf.for scf.while scf.index_switch scf.execute_region affine.for func.call memref.load ^"


def test_each_shown_value_is_the_one_computed():
    compared = Counter()
    for program, computed in zip(PROGRAMS, trace(PROGRAMS), strict=True):
        assert not errors(program.text)
        document = document_of(program.text)
        for value in values_of(document):
            known = document.evaluator_of(value.op).evaluate(value)
            if value.name not in computed:
                continue
            assert not isinstance(known, NoValue), f"{value}\n{program.text}"
            if isinstance(known, Constant):
                assert computed[value.name] == {known.uniform}, f"{value}\n{program.text}"
                compared[value.op.name] += 1
            elif isinstance(known, Variable):
                assert computed[value.name] <= computed[known.value.name], (
                    f"{value}\n{program.text}"
                )
    assert [name for name in RUN.split() if compared[name] < 3] == []


def test_each_fold_keeps_what_the_program_returns():
    rng, programs, texts = random.Random(0), [], []
    for program in PROGRAMS[:20]:
        document = document_of(program.text)
        ops = [op for op in document.parts[0].root.walk() if op.name in RUN.split()]
        single = [action for op in ops if (action := fold_op(document, op))]
        everything = fold_selection(document, 0, len(program.text))
        for action in filter(None, [everything, *rng.sample(single, min(len(single), 2))]):
            programs.append(program)
            texts.append(apply_edits(program.text, action.build()))
    assert len(texts) > 40
    originals = [program.text for program in PROGRAMS[:20]]
    before = dict(zip(PROGRAMS, returned(PROGRAMS[:20], originals), strict=False))
    for program, text, after in zip(programs, texts, returned(programs, texts), strict=True):
        assert after == before[program], f"{program.text}became\n{text}"
