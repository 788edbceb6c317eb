from tests.support.llvm import tool
from tools.generate_named_ops import OUTPUT, generate


def test_the_bundled_definitions_are_what_the_generator_derives():
    assert generate(lambda version: tool(f"mlir-opt-{version}")) == OUTPUT.read_text()
