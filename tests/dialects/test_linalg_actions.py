import pytest

from mlir_lsp.ide.actions import notes_for
from tests.support.checks import (
    actions_at,
    apply_action,
    at_cursor,
    check_action,
    check_no_action,
    errors,
)
from tests.support.llvm import assert_valid, opt

MATMUL_MAPS = ("(m, k)", "(k, n)", "(m, n)")


def product(body, inputs="f32", output="f32", maps=MATMUL_MAPS, attributes=""):
    a, c = f"memref<2x2x{inputs}>", f"memref<2x2x{output}>"
    listed = ", ".join(f"affine_map<(m, n, k) -> {results}>" for results in maps)
    return f"""func.func @f(%A: {a}, %B: {a}, %C: {c}) {{
  $0linalg.generic {{indexing_maps = [{listed}], iterator_types = ["parallel", "parallel", "reduction"]{attributes}}}
      ins(%A, %B : {a}, {a}) outs(%C : {c}) {{
  ^bb0(%a: {inputs}, %b: {inputs}, %c: {output}):
    {body}
    %s = arith.add{output[0]} %c, %p : {output}
    linalg.yield %s : {output}
  }}
  return
}}"""


def casts(first, second, source, target):
    body = f"""%x = arith.{first} : {source} to {target}
    %y = arith.{second} : {source} to {target}
    %p = arith.mul{target[0]} %x, %y : {target}"""
    return product(body, source, target)


def hover(source):
    document, offset = at_cursor(source)
    return "\n".join(notes_for(document, document.op_at(offset)))


def test_generalize_writes_casts_out_and_keeps_aliases_attributes_and_comments():
    check_action(
        "generalize",
        """\
        !bytes = tensor<4xi8>
        func.func @f(%in: !bytes, %o: tensor<4xf32>) {
          %r = $0linalg.copy {cast = #linalg.type_fn<cast_unsigned>, tile = [2]} // widen
              ins(%in : !bytes) outs(%o : tensor<4xf32>) -> tensor<4xf32> loc("here")
          return
        }
        """,
        """\
        !bytes = tensor<4xi8>
        func.func @f(%in: !bytes, %o: tensor<4xf32>) {
          // widen
          %r = linalg.generic {
              indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>],
              iterator_types = ["parallel"]}
              ins(%in : !bytes) outs(%o : tensor<4xf32>) attrs = {tile = [2]} {
          ^bb0(%in_1: i8, %out: f32):
            %uitofp = arith.uitofp %in_1 : i8 to f32
            linalg.yield %uitofp : f32
          } -> tensor<4xf32> loc("here")
          return
        }
        """,
    )


def test_generalize_keeps_the_body_of_the_generic_form():
    named = """func.func @f(%a: memref<4xi8>, %c: memref<i32>) {
      linalg.dot ins(%a, %a : memref<4xi8>, memref<4xi8>) outs(%c : memref<i32>)
      return
    }"""
    printed = opt(named, "--mlir-print-op-generic").stdout.replace("extsi", "extui")
    result = apply_action(printed.replace('"linalg.dot', '"$0linalg.dot'), "generalize")
    assert_valid(result)
    assert "arith.extui" in result
    assert "memoized" not in result


def test_an_op_with_an_error_is_not_generalized():
    check_no_action(
        "generalize",
        "func.func @f(%v: f64, %m: memref<f32>) { $0linalg.fill ins(%v : f64) outs(%m : memref<f32>) return }",
    )


def test_a_map_that_reads_its_tensor_output_is_not_generalized():
    source = """func.func @f(%t: tensor<4xf32>) {
      %r = $0linalg.map outs(%t : tensor<4xf32>) (%old: f32) { linalg.yield %old : f32 }
      return
    }"""
    [action] = actions_at(source, "generalize")
    assert "reads its output" in action.disabled


def test_the_hover_warns_of_a_cast_attribute_that_llvm_ignores():
    text = hover(
        """func.func @f(%a: memref<1x1x1xi8>, %c: memref<1x1xi32>) {
          $0linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>}
              ins(%a, %a : memref<1x1x1xi8>, memref<1x1x1xi8>) outs(%c : memref<1x1xi32>)
          return
        }"""
    )
    assert "arith.extsi" in text
    assert "ignores `cast`" in text


def test_the_hover_on_a_named_op_shows_its_casts():
    text = hover(
        """func.func @f(%a: memref<4xi8>, %b: memref<4xf32>, %c: memref<f32>) {
          $0linalg.dot ins(%a, %b : memref<4xi8>, memref<4xf32>) outs(%c : memref<f32>)
          return
        }"""
    )
    assert "`%a`: `arith.sitofp` from `i8` to `f32`" in text
    assert "`%b`:" not in text
    assert "reducing over `d0`" in text


def test_specialize_keeps_comments_and_attributes_and_says_what_it_drops():
    body = "%p = arith.mulf %a, %b fastmath<fast> : f32 // the product"
    source = product(body, attributes=', doc = "gemm", tile')
    [action] = actions_at(source, "specialize")
    assert action.title == "Specialize to linalg.matmul (drops fastmath flags, 'doc')"
    result = apply_action(source, "specialize")
    assert "  // the product\n  linalg.matmul {tile}\n" in result
    assert_valid(result)


def test_specialize_prefers_swapping_inputs_to_writing_maps():
    source = product("%p = arith.mulf %a, %b : f32", maps=("(k, n)", "(m, k)", "(m, n)"))
    assert "linalg.matmul ins(%B, %A :" in apply_action(source, "specialize")


def test_a_generic_that_yields_an_outside_value_is_a_fill():
    check_action(
        "specialize",
        """\
        func.func @f(%m: memref<4xf32>) {
          %one = arith.constant 1.0 : f32
          $0linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) {
          ^bb0(%old: f32):
            linalg.yield %one : f32
          }
          return
        }
        """,
        """\
        func.func @f(%m: memref<4xf32>) {
          %one = arith.constant 1.0 : f32
          linalg.fill ins(%one : f32) outs(%m : memref<4xf32>)
          return
        }
        """,
    )


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (
            casts("bitcast %a", "bitcast %b", "i32", "f32"),
            "arith.bitcast reinterprets bits; linalg.matmul would convert with sitofp",
        ),
        (casts("extsi %a", "extui %b", "i8", "i32"), "arith.extui zero-extends"),
        (casts("truncf %a upward", "truncf %b", "f64", "f32"), "arith.truncf rounds upward"),
        (
            product("%n = arith.muli %a, %b : i8\n%p = arith.extsi %n : i8 to i32", "i8", "i32"),
            "arith.muli computes in i8; linalg.matmul would compute in i32",
        ),
        (product("%p = arith.muli %a, %b : i1", "i1", "i1"), "would use arith.ori"),
        (product("%p = arith.muli %a, %b : index", "index", "index"), "cannot compute in index"),
        (
            product("vector.print %a : f32\n%p = arith.mulf %a, %b : f32"),
            "vector.print may have an effect",
        ),
        (
            product("%p = arith.mulf %a, %b : f32", maps=("(k, k)", "(k, n)", "(m, n)")),
            "the loops differ; linalg.matmul indexes its operands with [d0, d2], [d2, d1], [d0, d1]",
        ),
        (
            product("%p = arith.mulf %a, %b : f32", attributes=", cast = 1"),
            "linalg.matmul would obey it",
        ),
    ],
    ids=lambda value: "" if "\n" in value else value[:30],
)
def test_a_near_miss_is_disabled_with_its_reason(source, reason):
    [action] = actions_at(source, "specialize")
    assert reason in action.disabled
    assert action.disabled in hover(source)


def test_a_huge_body_is_left_alone():
    steps = "\n".join(f"%v{n + 1} = arith.mulf %v{n}, %v{n} : f32" for n in range(80))
    body = f"%v0 = arith.mulf %a, %b : f32\n{steps}\n%p = arith.negf %v80 : f32"
    assert not actions_at(product(body), "specialize")


FUSABLE = """\
#id = affine_map<(i) -> (i)>
func.func @f(%x: tensor<4xf32>, %v: f32) {
  %e = tensor.empty() : tensor<4xf32>
  %t = linalg.fill ins(%v : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  %r = $0linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel"]}
      ins(%t, %x : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32, %c: f32):
    %s = arith.subf %a, %b : f32 // kept
    linalg.yield %s : f32
  } -> tensor<4xf32>
  return
}
"""


def test_fuse_fill_edits_in_place_and_removes_what_is_left_unused():
    check_action(
        "fuse-fill",
        FUSABLE,
        """\
        #id = affine_map<(i) -> (i)>
        func.func @f(%x: tensor<4xf32>, %v: f32) {
          %r = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
              ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>) {
          ^bb0(%b: f32, %c: f32):
            %s = arith.subf %v, %b : f32 // kept
            linalg.yield %s : f32
          } -> tensor<4xf32>
          return
        }
        """,
    )


def test_fuse_fill_keeps_a_fill_with_other_users_and_can_take_the_last_input():
    source = FUSABLE.replace("ins(%t, %x : tensor<4xf32>, ", "ins(%t, %t : tensor<4xf32>, ")
    once = apply_action(source, "fuse-fill")
    assert "linalg.fill" in once
    twice = apply_action(once.replace("linalg.generic", "$0linalg.generic"), "fuse-fill")
    assert "ins(" not in twice
    assert "arith.subf %v, %v" in twice
    assert_valid(twice)


@pytest.mark.parametrize("spelling", ["alias", "generic form"])
def test_fuse_fill_where_the_maps_cannot_be_edited_in_place(spelling):
    trait = '{indexing_maps = [#id, #id, #id], iterator_types = ["parallel"]}'
    source = FUSABLE.replace(trait, "#trait").replace("func.func", f"#trait = {trait}\nfunc.func")
    if spelling == "generic form":
        printed = opt(source.replace("$0", ""), "--mlir-print-op-generic").stdout
        source = printed.replace("linalg.generic", "$0linalg.generic")
    result = apply_action(source, "fuse-fill")
    assert "linalg.fill" not in result
    assert not errors(result)
    assert_valid(result)


def test_a_filled_input_that_alone_sizes_a_loop_stays():
    source = (
        FUSABLE.replace("[#id, #id, #id]", "[#j, #i, #i]")
        .replace('"parallel"', '"parallel", "reduction"')
        .replace("#id = ", "#i = affine_map<(i, j) -> (i)>\n#j = affine_map<(i, j) -> (j)>\n#id = ")
    )
    [action] = actions_at(source, "fuse-fill")
    assert action.disabled == "only %t gives the size of loop d1"


def test_a_filled_output_is_not_fused():
    check_no_action(
        "fuse-fill", FUSABLE.replace("ins(%t,", "ins(%x,").replace("outs(%x", "outs(%t")
    )
