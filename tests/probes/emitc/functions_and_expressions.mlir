emitc.include <"a.h">
emitc.include "b.h"
emitc.func @f(%a: i32) -> i32 {
  %r = call @f(%a) : (i32) -> i32
  return %r : i32
}
emitc.declare_func @f

// -----

emitc.declare_func @f // error: undefined-symbol

// -----

emitc.func @f() -> i32 {
  return // error: return-mismatch
}

// -----

emitc.func private @f() -> (i32, i32) // error: emitc-types

// -----

emitc.func private @f(!emitc.lvalue<i32>) // error: emitc-types

// -----

emitc.global @g : i32
%a = emitc.get_global @g : !emitc.lvalue<i32>

// -----

emitc.global @g : i32
%a = emitc.get_global @g : !emitc.lvalue<i64> // error: emitc-types

// -----

func.func @f(%k: i32, %c: i1) {
  emitc.for %i = %k to %k step %k : i32 {
    emitc.if %c {
    } else {
    }
  }
  return
}

// -----

func.func @f(%k: i32, %c: i1) {
  emitc.if %c {
    emitc.yield %k : i32 // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%k: i32) {
  emitc.do {
  } while {
    %r = emitc.expression %k : (i32) -> i1 {
      %e = cmp lt, %k, %k : (i32, i32) -> i1
      yield %e : i1
    }
    emitc.yield %r : i1
  }
  return
}

// -----

func.func @f(%k: i32) {
  %r = emitc.expression %k noinline : (i32) -> i64 { // compiler
    %e = add %k, %k : (i32, i32) -> i32
    yield %e : i32 // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%k: i32) {
  %r = emitc.expression %k : (i32) -> i32 { // compiler
    %e = arith.addi %k, %k : i32 // error: wrong-parent
    yield %e : i32
  }
  return
}

// -----

func.func @f(%k: i32) {
  emitc.switch %k : i32 // error: switch-cases
  case 1 {
    yield
  }
  case 1 {
    yield
  }
  default {
  }
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>) {
  %r = emitc.sub %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptrdiff_t
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>, %k: i32) {
  %r = emitc.sub %k, %p : (i32, !emitc.ptr<i32>) -> !emitc.ptr<i32> // error: emitc-types
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>) {
  %r = emitc.add %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptr<i32> // error: emitc-types
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>, %n: index) {
  %r = emitc.add %p, %n : (!emitc.ptr<i32>, index) -> !emitc.ptr<i32> // error: emitc-types
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>) {
  %r = emitc.apply "*"(%p) : (!emitc.ptr<i32>) -> i32
  return
}

// -----

func.func @f(%k: i32) {
  %r = emitc.apply "*"(%k) : (i32) -> i32 // error: emitc-types
  return
}

// -----

func.func @f(%k: i32) {
  %r = emitc.apply "&"(%k) : (i32) -> !emitc.ptr<i32> // error: emitc-types
  return
}

// -----

func.func @f(%k: i32) {
  %r = emitc.apply "-"(%k) : (i32) -> i32 // error: emitc-types
  return
}

// -----

func.func @f(%p: !emitc.ptr<i32>) {
  %r = emitc.dereference %p : !emitc.ptr<i32>
  return
}

// -----

func.func @f(%k: i32) {
  %r = "emitc.variable"() {value = 0 : i32} : () -> !emitc.lvalue<i32>
  emitc.assign %k : i32 to %r : <i32>
  return
}

// -----

func.func @f(%x: f32) {
  %r = "emitc.variable"() {value = 0 : i32} : () -> !emitc.lvalue<i32>
  emitc.assign %x : f32 to %r : <i32> // error: emitc-types
  return
}

// -----

func.func @f() {
  %r = "emitc.constant"() {value = 0 : i64} : () -> i32 // error: invalid-constant
  return
}

// -----

func.func @f() {
  %r = "emitc.constant"() {value = 0 : index} : () -> !emitc.size_t
  return
}

// -----

func.func @f() {
  %r = "emitc.constant"() {value = #emitc.opaque<"NULL">} : () -> !emitc.ptr<i32>
  return
}

// -----

func.func @f() {
  %r = "emitc.constant"() {value = "NULL"} : () -> i32 // error: invalid-constant
  return
}

// -----

func.func @f() {
  %r = emitc.literal "" : i32 // error: invalid-constant
  return
}

// -----

func.func @f(%a: !emitc.array<2x2xf32>, %n: index, %k: i32) {
  %r = emitc.subscript %a[%k, %n] : (!emitc.array<2x2xf32>, i32, index) -> !emitc.lvalue<f32>
  return
}

// -----

func.func @f(%a: !emitc.array<2x2xf32>, %k: i32) {
  %r = emitc.subscript %a[%k] : (!emitc.array<2x2xf32>, i32) -> !emitc.lvalue<f32> // error: emitc-types
  return
}

// -----

func.func @f(%a: !emitc.ptr<f32>, %k: i32) {
  %r = emitc.subscript %a[%k] : (!emitc.ptr<f32>, i32) -> !emitc.lvalue<f64> // error: emitc-types
  return
}

// -----

func.func @f(%k: i32) {
  emitc.call_opaque "g"(%k) {args = [1 : index]} : (i32) -> () // error: emitc-types
  return
}

// -----

func.func @f() {
  emitc.call_opaque ""() : () -> () // error: emitc-types
  return
}

// -----

emitc.global static extern @g : i32 // error: syntax

// -----

emitc.global extern static @g : i32 // error: emitc-types

// -----

emitc.global @g : !emitc.array<2xi32> = dense<1>

// -----

emitc.global @g : !emitc.size_t = #emitc.opaque<"1">

// -----

"emitc.global"() <{initial_value = 1 : i64, sym_name = "g", type = i32}> : () -> () // error: emitc-types

// -----

emitc.field @g : i32 // error: wrong-parent

// -----

emitc.class @c {
  emitc.field @g : i32
  emitc.func @f() {
    %a = get_field @g : i32
    return
  }
}

// -----

func.func @f(%c: i1) {
  emitc.do { // error: emitc-types
  } while {
    emitc.yield %c : i1
  }
  return
}

// -----

func.func @f(%k: i32) {
  emitc.verbatim "f({}, {});" args %k : i32 // error: wrong-count
  return
}

// -----

func.func @f(%k: i32) {
  emitc.verbatim "f({});" args %k : i32
  return
}
