from mlir_lsp.dialects.linalg.generate import OUTPUT, generate
from tests.support.llvm import tool


def test_the_bundled_definitions_are_what_the_generator_derives():
    assert generate(tool("mlir-opt-22")) == OUTPUT.read_text()
