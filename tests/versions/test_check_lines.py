"""FileCheck patterns that name a removed op."""

import subprocess

import pytest

from tests.support.llvm import opt, tool
from tests.versions.test_upgrades import messages, upgraded

RUN = "// RUN: mlir-opt %s | FileCheck %s\n// CHECK: module\n"
TEST = """\
// RUN: mlir-opt %s | FileCheck %s --implicit-check-not=tensor.unpack
// CHECK: mesh.mesh @mesh0
mesh.mesh @mesh0(shape = 2)
func.func @f(%t: tensor<8xf32>, %p: tensor<2x4xf32>, %x: f32) {
  // CHECK: %{{.*}} = tensor.pack %{{.*}} inner_dims_pos = [0]
  %0 = tensor.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>
  // CHECK-NEXT: mesh.all_reduce %{{.*}} on @mesh0 mesh_axes = [0]
  %1 = mesh.all_reduce %t on @mesh0 mesh_axes = [0] : tensor<8xf32> -> tensor<8xf32>
  // CHECK-NEXT: vector.splat
  %2 = vector.splat %x : vector<4xf32>
  // CHECK-NOT: tensor.pack
  return
}
"""


@pytest.mark.parametrize("version", [20, 21, 22])
def test_a_lit_test_passes_after_its_upgrade(version, tmp_path):
    text = upgraded(TEST, version)
    (tmp_path / "test.mlir").write_text(text)
    command = [tool("FileCheck-22"), tmp_path / "test.mlir"]
    done = subprocess.run(command, input=opt(text, version=version).stdout, text=True)
    assert (done.returncode, messages(text, version)) == (0, [])
    assert ("CHECK-NOT: linalg.pack" in text) == ("not=linalg.unpack" in text) == (version > 20)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("CHECK-NOT: vector.splat", "so this can never fail: use 'vector.broadcast'"),
        ("CHECK: vector.splat %{{.*}} : vector<4xf32>", "can never match: use 'vector.broadcast'"),
        ('CHECK: %0 = "vector.splat"(%x)', "can never match: use 'vector.broadcast'"),
        ("CHECK: linalg.elemwise_unary", "use 'linalg.elementwise' or an op such as linalg.exp"),
        ("CHECK-NOT: amx.tdpbf16ps", "LLVM no longer has 'amx.tdpbf16ps', so this can never fail"),
    ],
)
def test_a_line_that_cannot_follow_keeps_its_warning(line, message):
    text = f"{RUN}// {line}\n"
    (found,) = messages(text)
    assert found.endswith(message)
    assert upgraded(text) == text
    assert not messages(text, 19)


@pytest.mark.parametrize(
    "line",
    [
        "CHECK: tosa.reduce_prod",
        "CHECK: math.abs{{[fi]}}",
        "CHECK: call @llvm.nvvm.mbarrier.init.shared",
        "CHECK: @tensor.pack(%vector.splat)",
        "CHECK: {{tensor.pack|linalg.pack}}",
        "CHECK: polynomial.add",
        'CHECK: !transform.op<"linalg.elemwise_binary">',
        "CHECK: attributes {llvm.emit_c_interface}",
        "COM: CHECK: tensor.pack",
        "this was tensor.pack",
    ],
)
def test_what_may_still_match_is_left_alone(line):
    assert not messages(f"{RUN}// {line}\n")
