"""Each value that mlir-runner computes in a seeded program lies in its range."""

import random

from tests.support.checks import document_of, findings
from tests.support.flow_programs import FlowProgram, trace, values_of


def test_each_computed_value_lies_in_its_range():
    programs = [FlowProgram(random.Random(seed)) for seed in range(100, 140)]
    narrowed = 0
    for program, computed in zip(programs, trace(programs), strict=True):
        assert not findings(program.text), "the programs have no undefined behaviour"
        document = document_of(program.text)
        for value in values_of(document):
            if value.name in computed:
                low, high, width = found = document.ranges_of(value.op).solver.of(value)
                distances = [(bits - low) % 2**width for bits in computed[value.name]]
                assert max(distances) <= high - low, f"{value} {found}\n{program.text}"
                narrowed += low < high and not found.is_whole
    assert narrowed > 250
