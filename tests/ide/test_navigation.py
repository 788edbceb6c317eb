"""`«»` marks each occurrence of the name at `$0`. Every text also gets an op that is broken."""

import re

import pytest

from mlir_lsp.ide.navigation.references import definitions, name_at, occurrences
from mlir_lsp.ide.navigation.rename import RenameRefused, rename
from mlir_lsp.rewrite.edits import apply_edits
from tests.support.checks import at_cursor, errors

BROKEN = "\n%broken = arith.addi %nowhere, : \n"

CASES = {
    "a value, not its namesake in another function": """
func.func @f(«%a»: i32) -> i32 {
  %b = arith.addi «%a», «%$0a» : i32  // %a
  "my.op"(«%a») {text = "%a"} : (i32) -> ()
  %c = arith.muli «%a», : i32
  return %b : i32
}
func.func @g(%a: i32) -> i32 { return %a : i32 }""",
    "a value, not its namesake in a sibling region": """
func.func @f(%c: i1) {
  scf.if %c {
    «%$0x» = arith.constant 1 : i32
    my.use «%x»
  } else {
    %x = arith.constant 2 : i32
    my.use %x
  }
  return
}""",
    "all results from their definition": """
«%$0r»:2 = my.pair
my.use «%r»#0, «%r»#1""",
    "an argument in an unknown op's header": """
func.func @f(%n: index) {
  my.loop «%i» = 0 to %n {
    my.use «%$0i»
  }
  %i = arith.constant 0 : index
  my.use %i
  return
}""",
    "a value through an unknown op's header and regions": """
func.func @f(«%$0n»: index) {
  my.loop %i = 0 to «%n» step «%n» {
    my.use «%n»
  } otherwise {
    my.use «%n»
  }
  return
}""",
    "the same from inside the region": """
func.func @f(«%n»: index) {
  my.loop %i = 0 to «%n» {
    my.use «%$0n»
  }
  my.use «%n»
  return
}""",
    "a block": """
func.func @f(%c: i1) {
  cf.cond_br %c, «^$0bb1», ^bb10
«^bb1»:
  my.jump «^bb1»
^bb10:
  "cf.br"()[«^bb1»] : () -> ()
}
func.func @g() {
  cf.br ^bb1
^bb1:
  return
}""",
    "a symbol, not its namesake in a nested module": """
func.func private «@f»()
module @inner {
  func.func private @f()
  func.func @g() { call @f() : () -> ()  return }
}
func.func @h() {
  call «@$0f»() : () -> ()  // @f
  my.launch «@f», @inner::@f {also = «@"f"», text = "@f"}
  return
}""",
    "a nested symbol": """
module @inner {
  func.func private «@f»()
}
func.func private @f()
"my.op"() {to = @inner::«@$0f», other = @f} : () -> ()""",
    "a symbol in generic form": """
"func.func"() <{function_type = () -> (), sym_name = «"$0f"», sym_visibility = "private"}> ({}) : () -> ()
"my.op"() {to = «@f»} : () -> ()""",
    "a symbol that an unknown op defines": """
my.func @caller() {
  my.call «@$0callee»()
  %0 = my.call «@callee»()
}
my.func «@callee»() {
  my.return
}""",
    "an alias, in its own part": """
«#m» = affine_map<(d0) -> (d0)>
#map = [«#m»]
!m = i32
my.op %r#1 {a = «#$0m», b = #my.wrap<«#m»>} : memref<4xf32, «#m»>
// -----
#m = 1
my.op {a = #m}""",
    "a location alias below its use": """
"my.op"() : () -> () loc(«#$0here»)
«#here» = loc("a.py":1:2)""",
    "a type alias": """
«!t» = i32
func.func private @f(«!$0t») -> tensor<4x«!t»>""",
}


def unmarked(source):
    return re.sub("[«»]", "", source) + BROKEN


def renamed(source, name):
    document, offset = at_cursor(source)
    return apply_edits(source.replace("$0", ""), rename(document, offset, name))


def marked_occurrences(source):
    document, offset = at_cursor(unmarked(source))
    found = occurrences(document, name_at(document, offset).entity)
    marks = [(o.start, o.end, f"«{document.store.slice(o.start, o.end)}»") for o in found]
    assert sum(o.defines for o in found) == 1
    return apply_edits(document.store.text, marks).removesuffix(BROKEN)


@pytest.mark.parametrize("source", CASES.values(), ids=CASES)
def test_references(source):
    assert errors(unmarked(source).replace("$0", ""))
    assert marked_occurrences(source) == source.replace("$0", "")


@pytest.mark.parametrize("source", CASES.values(), ids=CASES)
def test_rename(source):
    expected = re.sub("«(.).*?»", lambda m: '"new"' if m[1] == '"' else f"{m[1]}new", source)
    assert renamed(unmarked(source), "new") == expected + BROKEN


def test_one_result_of_several_has_its_own_references_but_shares_its_name():
    source = "«%r»:2 = my.pair\nmy.use %r#0, «%$0r»#1"
    assert marked_occurrences(source) == source.replace("$0", "")
    assert renamed(unmarked(source), "%q").startswith("%q:2 = my.pair\nmy.use %q#0, %q#1")


@pytest.mark.parametrize(
    ("case", "line"),
    [
        ("an argument in an unknown op's header", 2),
        ("the same from inside the region", 1),
        ("a block", 3),
        ("a nested symbol", 2),
        ("a symbol that an unknown op defines", 5),
        ("a location alias below its use", 2),
    ],
)
def test_definition(case, line):
    document, offset = at_cursor(unmarked(CASES[case]))
    [(start, _)] = definitions(name_at(document, offset).entity)
    assert document.store.line_of(start) == line


SCOPES = """\
#one = 1
#two = 2
func.func private @other()
func.func @f(%c: i1) {
  scf.if %c {
    %early = my.value
  }
  %v = my.value
  scf.if %c {
    %late = my.value
  }
  cf.br ^next
^next:
  cf.br ^last
^last:
  return
}
"""


def with_cursor(name):
    return SCOPES.replace(name, f"{name[0]}$0{name[1:]}", 1) + BROKEN


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("%v", "c", "'%c' is already defined on line 4"),
        ("%v", "%late", "'%late' is already defined on line 10"),
        ("%late", "v", "'%v' is already defined on line 8"),
        ("^next", "last", "'^last' is already defined on line 15"),
        ("@f", '"other"', "'@other' is already defined on line 3"),
        ("#one", "two", "'#two' is already defined on line 2"),
        ("%v", "1a", "'%1a' is not a valid name"),
        ("%v", "", "'%' is not a valid name"),
        ("%v", "@v", "'%@v' is not a valid name"),
        ("@f", "a b", "or quote it"),
        ("#one", "a.b", "for dialects"),
        ("scf.if", "x", "there is no defined value"),
    ],
)
def test_rename_gives_its_reason_for_refusing(old, new, reason):
    with pytest.raises(RenameRefused, match=re.escape(reason)):
        renamed(with_cursor(old), new)


@pytest.mark.parametrize(
    ("old", "new"),
    [("%v", "%early"), ("%early", "%late"), ("%v", "%7"), ("%v", "%v"), ("@f(", '@"a b"(')],
)
def test_rename_allows_what_mlir_allows(old, new):
    result = renamed(with_cursor(old), new.rstrip("("))
    assert result == SCOPES.replace(old, new) + BROKEN
    assert not errors(result.removesuffix(BROKEN))


@pytest.mark.parametrize("name", ["%v", "@f", "#a"])
def test_a_search_near_the_cursor_leaves_out_only_distant_uses(name):
    head = "#a = 1\nfunc.func private @f()\n%v = my.value\n"
    use = "my.use %v {x = @f, y = #a}\n"
    document, offset = at_cursor(head + use * 300 + use.replace(name, f"{name}$0") + use * 300)
    near = offset - 10 * len(use), offset + 10 * len(use)
    entity = name_at(document, offset).entity
    wanted = [o for o in occurrences(document, entity) if o.defines or near[0] <= o.start < near[1]]
    assert occurrences(document, entity, near) == wanted
