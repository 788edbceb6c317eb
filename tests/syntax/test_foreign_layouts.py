"""Line breaks in and around ops whose syntax is not known."""

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from tests.support.checks import document_of


def error_codes(text):
    return [found.code for found in diagnostics(document_of(text)) if found.severity == "error"]


@pytest.mark.parametrize(
    "text",
    [
        "my.func @f() attributes {\n  llvm.emit_c_interface\n} {\n  my.return\n}\n",
        "%a = my.make : i8\n%b, %c\n  = arith.addui_extended %a, %a : i8, i1\nmy.use %b, %c\n",
        "%a = my.make : i8\nmy.loop\n  %i\n  = %a to %a {\n  %d = arith.addi %i, %i : i8\n}\n",
        '%a = my.make : i8\nmy.print %a,\n  "label"(%a) : i8\n',
        '%a = my.make : i8\nmy.print\n  "a is %d"(%a) : i8\n',
        "%a = my.make : i8\nmy.loop %i = %a,\n  %j = max(%a) {\n  my.use %i, %j\n}\n",
        "my.declare\n  llvm.func <void ()>\n  llvm.func <void ()>\n",
        "my.launch\n  module(@kernels)\n",
        '"an op"() : () -> ()\n"an op"() : () -> () "an op"() : () -> ()\n',
    ],
)
def test_a_line_break_is_no_error(text):
    assert error_codes(text) == []


def test_a_lone_upstream_op_in_braces_is_still_checked():
    assert error_codes("my.scope {\n  arith.constant\n}\n") == ["syntax"]
