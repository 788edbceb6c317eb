"""Each value that is shown for a seeded program is the one that mlir-runner computes."""

import random

from mlir_lsp.analysis.values.model import Constant, NoValue
from tests.support.checks import document_of, findings
from tests.support.flow_programs import FlowProgram, trace, values_of

PROGRAMS = [FlowProgram(random.Random(seed)) for seed in range(40)]


def test_each_shown_value_is_the_one_computed():
    compared = 0
    for program, computed in zip(PROGRAMS, trace(PROGRAMS), strict=True):
        assert not [found for found in findings(program.text) if found.severity == "error"]
        document = document_of(program.text)
        for value in values_of(document):
            known = document.evaluator_of(value.op).evaluate(value)
            if value.name in computed:
                assert not isinstance(known, NoValue), f"{value}\n{program.text}"
                if isinstance(known, Constant):
                    assert computed[value.name] == {known.uniform}, f"{value}\n{program.text}"
                    compared += value.op.name != "arith.constant"
    assert compared > 800
