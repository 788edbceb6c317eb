func.func @f() {
  %c = smt.int.constant -5
  %r = smt.eq %c, %c : !smt.int
  return
}
// -----
func.func @f() {
  %c = smt.int.constant -5
  %r = smt.eq %c : !smt.int // error: wrong-count
  return
}
// -----
func.func @f() {
  %b = smt.declare_fun : !smt.bv<4>
  %w = smt.bv.repeat 2 times %b : !smt.bv<4>
  %r = smt.bv.extract %w from 4 : (!smt.bv<8>) -> !smt.bv<4>
  return
}
// -----
func.func @f() {
  %b = smt.declare_fun : !smt.bv<4>
  %w = smt.bv.repeat 2 times %b : !smt.bv<4>
  %r = smt.bv.extract %w from 5 : (!smt.bv<8>) -> !smt.bv<4> // error: type-relation
  return
}
// -----
func.func @f() {
  %b = smt.declare_fun : !smt.bv<4>
  %w = "smt.bv.repeat"(%b) : (!smt.bv<4>) -> !smt.bv<8>
  return
}
// -----
func.func @f() {
  %b = smt.declare_fun : !smt.bv<4>
  %w = "smt.bv.repeat"(%b) : (!smt.bv<4>) -> !smt.bv<9> // error: type-relation
  return
}
// -----
!t = !smt.bv<1>
// -----
!t = !smt.bv<0> // error: invalid-type
// -----
!t = !smt.array<[i32 -> !smt.int]> // error: invalid-type
// -----
!t = !smt.func<(!smt.int) i32> // error: invalid-type
// -----
func.func @f(%i32: i32) {
  smt.solver(%i32) : (i32) -> () {
  ^bb0(%a: i32):
  }
  return
}
// -----
func.func @f(%i32: i32) {
  smt.solver(%i32) : (i32) -> () { // error: region-arguments
  ^bb0(%a: i64):
  }
  return
}
// -----
func.func @f(%i32: i32) {
  %r = smt.check sat {
    smt.yield %i32 : i32
  } unknown {
    smt.yield %i32 : i32
  } unsat {
    smt.yield %i32 : i32
  } -> i32
  return
}
// -----
func.func @f(%i32: i32, %i64: i64) {
  %r = smt.check sat { // error: yield-mismatch
    smt.yield %i32 : i32
  } unknown {
    smt.yield %i64 : i64
  } unsat {
    smt.yield %i32 : i32
  } -> i32
  return
}
// -----
func.func @f() {
  %r = smt.forall ["a"] {
  ^bb0(%a: !smt.int):
    %t = smt.constant true
    smt.yield %t : !smt.bool
  }
  return
}
// -----
func.func @f() {
  %r = smt.forall ["a", "b"] { // error: region-arguments
  ^bb0(%a: !smt.int):
    %t = smt.constant true
    smt.yield %t : !smt.bool
  }
  return
}
// -----
func.func @f() {
  %r = smt.forall ["a"] { // error: region-arguments
  ^bb0(%a: i32):
    %t = smt.constant true
    smt.yield %t : !smt.bool
  }
  return
}
// -----
func.func @f() {
  %r = smt.exists {
  ^bb0(%a: !smt.bool):
    smt.yield %a : !smt.bool
  } patterns {
  ^bb0(%a: !smt.bool):
    smt.yield %a : !smt.bool
  }
  return
}
// -----
func.func @f() {
  %r = smt.exists { // error: yield-mismatch
  ^bb0(%a: !smt.bool):
    smt.yield
  } patterns {
  ^bb0(%a: !smt.bool):
    smt.yield %a : !smt.bool
  }
  return
}
// -----
func.func @f() {
  %r = smt.exists { // error: yield-mismatch
  ^bb0(%a: !smt.bool):
    smt.yield %a : !smt.bool
  } patterns {
  ^bb0(%a: !smt.bool):
    smt.yield
  }
  return
}
