"""The fixes that SPIR-V's findings offer."""

from tests.support.checks import actions_at, apply_action, check_action, check_no_action, errors
from tests.support.llvm import assert_valid


def test_same_type_bitcast_goes_and_its_uses_take_the_operand():
    source = """
    func.func @f(%x: i32) -> i32 {
      %r = spirv.$0Bitcast %x : i32 to i32
      %sum = spirv.IAdd %r, %r : i32 // doubled
      return %sum : i32
    }
    """
    expected = """
    func.func @f(%x: i32) -> i32 {
      %sum = spirv.IAdd %x, %x : i32 // doubled
      return %sum : i32
    }
    """
    check_action("quickfix", source, expected)
    assert [action.safe for action in actions_at(source, "quickfix")] == [True]


def test_removing_an_unused_bitcast_keeps_its_operand():
    source = """
    %c = spirv.Constant 1 : i32
    %r = spirv.$0Bitcast %c : i32 to i32
    """
    check_action("quickfix", source, "\n%c = spirv.Constant 1 : i32\n")


def test_a_run_of_same_type_bitcasts_is_rewired_to_its_start():
    source = """func.func @f(%x: i32) -> i32 {
      %a = spirv.Bitcast %x : i32 to i32
      %b = spirv.$0Bitcast %a : i32 to i32
      return %b : i32
    }"""
    result = apply_action(source, "quickfix")
    assert "return %x : i32" in result
    assert "%b" not in result


def test_no_removal_when_the_operand_is_not_what_the_cast_says():
    source = """func.func @f(%x: f32) -> i32 {
      %r = spirv.Bitcast %x : i32 to $0i32
      return %r : i32
    }"""
    assert not [a for a in actions_at(source, "quickfix") if a.title.startswith("Remove")]


def test_no_removal_of_a_bitcast_of_itself():
    check_no_action("quickfix", "%r = spirv.$0Bitcast %r : i32 to i32")


def test_a_wrongly_typed_member_gets_a_cast():
    source = """func.func @f(%x: f32, %y: f16) {
      %v = spirv.CompositeConstruct %x, $0%y : (f32, f16) -> vector<2xf32>
      return
    }"""
    result = apply_action(source, "quickfix")
    assert "f16 to f32" in result
    assert not errors(result)
    assert_valid(result)
