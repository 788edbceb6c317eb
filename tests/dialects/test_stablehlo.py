"""StableHLO's packs, folds, fixes and hovers. Its rules are tested in `probes/stablehlo/`."""

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.catalog.pack import pack_text
from mlir_lsp.dialects import bundled_catalog, new_catalog
from mlir_lsp.ide.hover.op_docs import describe_op
from mlir_lsp.rewrite.generic import generic_text
from mlir_lsp.syntax.declarative.ops import syntax_of
from tests.support.checks import apply_action, check_no_action, document_of, errors, findings
from tests.support.llvm import SPLITTER, opt, verdicts
from tests.support.samples import PROBES
from tools.hlo.__main__ import packs


def test_the_packs_are_what_the_tables_give():
    for path, text in packs().items():
        assert path.read_text() == text, "run `python -m tools.hlo`"


@pytest.mark.parametrize("dialect", ["stablehlo", "chlo", "sdy"])
def test_every_op_has_a_summary_and_its_syntax(dialect):
    catalog = bundled_catalog()
    for op in map(catalog.op, catalog.op_names(dialect)):
        assert op.summary.endswith("."), op.name
        assert op.generic_only or syntax_of(catalog, op), op.name


def test_a_hover_links_to_the_specification():
    catalog = bundled_catalog()
    assert describe_op(catalog.op("stablehlo.pad"), catalog).endswith("stablehlo/spec#pad)")


def test_an_imported_pack_only_adds_ops(tmp_path):
    theirs = {"ops": {"add": {}, "novel": {}}, "types": {}, "attributes": {}, "shared": {}}
    path = tmp_path / "stablehlo.json"
    path.write_text(pack_text({"stablehlo": theirs}))
    text = """
        "stablehlo.novel"() : () -> ()
        "stablehlo.unheard_of"() : () -> ()
        %a = stablehlo.constant dense<0.0> : tensor<2xf32>
        %b = stablehlo.add %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf16>
    """
    found = diagnostics(document_of(text, new_catalog([path])))
    assert [each.code for each in found] == ["unknown-op", "type-relation"]


def test_lists_of_older_exports_are_read():
    text = """
        %a = stablehlo.constant dense<0.0> : tensor<2x3xf32>
        %b = "stablehlo.transpose"(%a) {permutation = dense<[1, 0]> : tensor<2xi64>}
            : (tensor<2x3xf32>) -> tensor<3x2xf32>
    """
    assert not findings(text)
    assert [each.code for each in findings(text.replace("[1, 0]", "[0, 1]"))] == ["stablehlo-shape"]


def test_values_keep_their_types_through_shardy():
    text = """
        sdy.mesh @m = <["x"=2]>
        %a = stablehlo.constant dense<0.0> : tensor<8xf32>
        %b = sdy.sharding_constraint %a <@m, [{"x"}]> : tensor<8xf32>
        %c = sdy.manual_computation(%b) in_shardings=[<@m, [{"x"}]>] out_shardings=[<@m, [{}]>]
            manual_axes={"x"} (%part: tensor<4xf32>) {
          sdy.return %part : tensor<4xf32>
        } : (tensor<8xf32>) -> tensor<4xf32>
    """
    *_, constraint, computation = document_of(text).parts[0].root
    values = [*constraint.results, *computation.regions[0].arguments, *computation.results]
    assert [value.type.shape for value in values] == [(8,), (4,), (4,)]
    assert not findings(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('sdy.mesh @m = <["x"=2]>', "not checked: the meshes and shardings of 'sdy'"),
        ("%a = ub.poison : i1\nsdy.sharding_group %a group_id=0 : i1", "shardings of 'sdy'"),
        ('"my.op"() {a = #sdy.sharding<@m, []>} : () -> ()', "of 'my'; nor are the meshes and"),
    ],
)
def test_shardings_are_said_to_be_unchecked(text, message):
    (hint,) = diagnostics(document_of(text))
    assert hint.code == "unchecked-dialect" and message in hint.message


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((name, "unknown-op") for name in ("stablehlo.ad", "stablehlo.mul", "chlo.brodcast_ad")),
        *((name, "other-release") for name in ("stablehlo.ragged_gather", "chlo.softplus")),
    ],
)
def test_only_a_name_unlike_all_of_ours_may_be_a_later_op(name, code):
    assert [each.code for each in diagnostics(document_of(f'"{name}"() : () -> ()'))] == [code]


def test_the_generic_form_is_the_compilers():
    probes = (path.read_text() for name, path in PROBES.items() if name.startswith("stablehlo/"))
    texts = [part for text in probes for part in text.split(SPLITTER) if "// error" not in part]
    ours = [generic_text(document_of(text).parts[0].root) for text in texts]
    printed = [
        opt(SPLITTER.join(each), "--split-input-file", judge="iree-opt") for each in (texts, ours)
    ]
    assert printed[0].stdout == printed[1].stdout != ""


def computing(op, element, *literals, result=None):
    """`op` names its operands `{}`, and they are constants with these literals."""
    type_, names = f"tensor<{element}>", [f"%c{n}" for n in range(len(literals))]
    lines = [
        f"{name} = stablehlo.constant dense<{literal}> : {type_}"
        for name, literal in zip(names, literals, strict=True)
    ]
    signature = f"({', '.join([type_] * len(names))}) -> tensor<{result or element}>"
    return "\n".join([*lines, f"%r = $0{op.format(', '.join(names))} : {signature}"])


@pytest.mark.parametrize(
    ("op", "element", "literals", "result", "value"),
    [
        ("divide {}", "i8", (-7, 2), None, "-3"),
        ("divide {}", "ui8", (249, 2), None, "124"),
        ("remainder {}", "i8", (-7, 2), None, "-1"),
        ("add {}", "i1", ("true", "false"), None, "true"),
        ("add {}", "ui8", (200, 100), None, "44"),
        ("maximum {}", "ui8", (200, 100), None, "200"),
        ("maximum {}", "i8", (-56, 100), None, "100"),
        ("minimum {}", "i1", ("true", "false"), None, "false"),
        ("shift_right_arithmetic {}", "ui8", (128, 1), None, "192"),
        ("shift_right_logical {}", "i8", (-128, 1), None, "64"),
        ("power {}", "ui8", (3, 6), None, "217"),
        ("clamp {}", "2xi32", (0, "[-5, 9]", 7), None, "[0, 7]"),
        ("clamp {}", "i32", (-1, -7, -9), None, "-9"),
        ("sign {}", "2xf32", ("[-2.5, -0.0]",), None, "[-1.0, -0.0]"),
        ("compare GT, {}", "ui8", (200, 100), "i1", "true"),
        ("compare NE, {}", "f32", ("0x7FC00000", "0x7FC00000"), "i1", "true"),
        ("convert {}", "i1", ("true",), "i32", "1"),
        ("convert {}", "i32", (2,), "i1", "true"),
        ("convert {}", "f32", (-2.5,), "i32", "-2"),
        ("bitcast_convert {}", "f32", (1.0,), "ui32", "1065353216"),
        ("broadcast_in_dim {}, dims = []", "i32", (3,), "2x2xi32", "3"),
        ("add {}", "i1", ("true", "true"), None, None),
        ("power {}", "i32", (5, 77777), None, None),
        ("divide {}", "i8", (1, 0), None, None),
        ("divide {}", "i8", (-128, -1), None, None),
        ("shift_left {}", "i8", (1, 8), None, None),
        ("convert {}", "f32", (300.0,), "i8", None),
        ("convert {}", "i32", (300,), "i8", None),
        ("compare LT, {}, TOTALORDER", "f32", (-0.0, 0.0), "i1", None),
        ("cosine {}", "f32", (1.0,), None, None),
    ],
)
def test_folds(op, element, literals, result, value):
    source = computing(f"stablehlo.{op}", element, *literals, result=result)
    if value is None:
        check_no_action("fold", source)
    else:
        wanted = f"%r = stablehlo.constant dense<{value}> : tensor<{result or element}>"
        assert apply_action(source, "fold") == wanted


def test_chlo_folds_to_a_stablehlo_constant():
    folded = apply_action(computing("chlo.broadcast_subtract {}", "i32", 5, 7), "fold")
    assert folded == "%r = stablehlo.constant dense<-2> : tensor<i32>"


FIXES = [
    ("2xf16", "%r = stablehlo.add %a, $0%b : tensor<2xf32>", "stablehlo.convert %b"),
    ("f32", "%r = stablehlo.add %a, $0%b : tensor<2xf32>", "broadcast_in_dim %b, dims = []"),
    ("2x1xi1", "%r = stablehlo.add %a, $0%b : tensor<2xf32>", "stablehlo.reshape"),
    (
        "2x!quant.uniform<i8:f32, 0.5>",
        "%r = stablehlo.add %a, $0%b : tensor<2xf32>",
        "stablehlo.uniform_dequantize %b",
    ),
    ("2xui8", "%r = call @g($0%b) : (tensor<2xui8>) -> tensor<2xf32>", "stablehlo.convert %b"),
    (
        "2xi32",
        "%r = stablehlo.broadcast %a, sizes = [] : (tensor<2xf32>) -> $0tensor<3xf32>",
        "2xf32>\n",
    ),
]


def function_with(element, line):
    return f"""
func.func private @g(tensor<2xf32>) -> tensor<2xf32>
func.func @f(%a: tensor<2xf32>, %b: tensor<{element}>) -> tensor<2xf32> {{
  {line}
  %n = stablehlo.negate %a : tensor<2xf32>
  return %n : tensor<2xf32>
}}"""


def test_fixes_use_the_dialects_own_ops():
    sources = [(function_with(element, line), "", wanted) for element, line, wanted in FIXES]
    returning = function_with("2xi32", "").replace("%n : tensor<2xf32>", "$0%b : tensor<2xi32>")
    sources += [
        (returning, "Convert", "stablehlo.convert %b"),
        (returning, "Reinterpret", "stablehlo.bitcast_convert %b"),
    ]
    fixed = [apply_action(source, "quickfix", title) for source, title, _ in sources]
    for text, (_, _, wanted) in zip(fixed, sources, strict=True):
        assert wanted in text and not errors(text), text
    assert not any(verdicts(fixed))


def test_a_cast_for_an_op_in_generic_form_suits_a_tool_without_the_dialect():
    source = """func.func @f(%a: tensor<2xf16>, %b: tensor<2xf32>) {
      %r = "stablehlo.add"(%$0a, %b) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
      return
    }"""
    result = apply_action(source, "quickfix", "Convert %a")
    assert '"stablehlo.convert"(%a)' in result
    assert verdicts([result]) == verdicts([result], "iree-opt") == [None]
