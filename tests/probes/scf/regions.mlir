func.func @f(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    scf.yield %a : f32
  } {note}
  return
}

// -----

func.func @f(%k: i32) {
  scf.for unsigned %i = %k to %k step %k : i32 {
  }
  return
}

// -----

func.func @f(%x: f32) {
  scf.for %i = %x to %x step %x : f32 { // error: type-constraint
  }
  return
}

// -----

func.func @f(%k: i32) {
  scf.for %i = %k to %k step %k { // error: type-mismatch
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %d: f64) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 { // compiler
    scf.yield %d : f64 // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 { // compiler
    scf.yield // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 { // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) { // error: type-count-mismatch
    scf.yield %a : f32
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  scf.for %i = %n to %n step %n { // compiler
    scf.yield %x : f32 // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %i = %n to %n step %n iter_args() -> () {
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %i = %n to %n step %n iter_args() { // error: syntax
  }
  return
}

// -----

func.func @f(%n: index) {
  "scf.for"(%n, %n, %n) ({ // error: region-arguments
  ^bb0(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  "scf.for"(%n, %n, %n) ({ // error: region-arguments
  ^bb0(%i: index, %j: index):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  "scf.for"(%n, %n, %n, %x) ({ // error: carried-mismatch
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, index, f32) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  scf.if %c {
  } else {
  }
  return
}

// -----

func.func @f(%x: f32, %c: i1) {
  %r = scf.if %c -> f32 { // error: yield-mismatch
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32, %c: i1) {
  %r = scf.if %c -> f32 { // error: yield-mismatch
    scf.yield %x : f32
  } else {
  }
  return
}

// -----

func.func @f(%x: f32, %d: f64, %c: i1) {
  %r = scf.if %c -> f32 { // compiler
    scf.yield %x : f32
  } else {
    scf.yield %d : f64 // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%c: i1) {
  "scf.if"(%c) ({ // error: region-arguments
  ^bb0(%a: i1):
    scf.yield
  }, {
  }) : (i1) -> ()
  return
}

// -----

func.func @f(%x: f32, %d: f64, %c: i1) {
  %r = scf.while (%a = %x) : (f32) -> f64 {
    scf.condition(%c) %d : f64
  } do {
  ^bb0(%b: f64):
    scf.yield %x : f32
  } attributes {note}
  return
}

// -----

func.func @f(%x: f32, %c: i1) {
  %r = scf.while (%a = %x) : (f32) -> f64 { // compiler
    scf.condition(%c) %a : f32 // error: yield-mismatch
  } do {
  ^bb0(%b: f64):
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32, %d: f64, %c: i1) {
  %r = scf.while (%a = %x) : (f32) -> f64 { // error: region-arguments
    scf.condition(%c) %d : f64
  } do {
  ^bb0(%b: f32):
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32, %d: f64, %c: i1) {
  %r = scf.while (%a = %x) : (f32) -> f64 { // compiler
    scf.condition(%c) %d : f64
  } do {
  ^bb0(%b: f64):
    scf.yield %b : f64 // error: yield-mismatch
  }
  return
}

// -----

func.func @f() {
  scf.while : () -> () { // error: missing-terminator
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  scf.while : () -> () { // error: missing-terminator
    scf.condition(%c)
  } do {
    scf.condition(%c)
  }
  return
}

// -----

func.func @f(%c: i1) {
  scf.while : () -> () { // error: invalid-block
    scf.condition(%c)
  } do {
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = scf.execute_region -> f32 no_inline {
    cf.br ^next
  ^next:
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  %r = scf.execute_region -> f32 {
    ub.unreachable
  }
  return
}

// -----

func.func @f() {
  scf.execute_region { // error: invalid-block
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = scf.index_switch %n -> f32
  case -1 {
    scf.yield %x : f32
  }
  default {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %d: f64) {
  %r = scf.index_switch %n -> f32 // compiler
  case 1 {
    scf.yield %d : f64 // error: yield-mismatch
  }
  default {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index) {
  %r = scf.index_switch %n -> f32 // error: yield-mismatch
  default {
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.index_switch %n // error: invalid-block
  case 1 {
  }
  default {
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.parallel (%i, %j) = (%n, %n) to (%n) step (%n, %n) { // error: loop-bounds
  }
  return
}

// -----

func.func @f() {
  scf.parallel () = () to () step () { // error: loop-bounds
  }
  return
}

// -----

func.func @f(%n: index) {
  %z = arith.constant 0 : index
  scf.parallel (%i) = (%n) to (%n) step (%z) { // error: loop-bounds
  }
  return
}

// -----

func.func @f(%n: index) {
  %z = arith.constant 0 : index
  scf.for %i = %n to %n step %z { // warning: non-positive-step
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) { // error: region-arguments
    ^bb0(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %d: f64) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %d : f64 // error: yield-mismatch
    }
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %d: f64) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%d : f64) { // error: yield-mismatch
    ^bb0(%a: f64, %b: f64):
      scf.reduce.return %a : f64
    }
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 { // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %d: f64) {
  %r = "scf.parallel"(%n, %n, %n, %d) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%i: index):
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }
  }) : (index, index, index, f64) -> f32
  return
}

// -----

func.func @f(%n: index) {
  scf.forall (%i, %j) = (0, %n) to (4, %n) step (1, 2) {
  }
  return
}

// -----

func.func @f() {
  scf.forall (%i) in (4) {
  } {mapping = [#gpu.thread<x>]}
  return
}

// -----

func.func @f() {
  scf.forall (%i) in (4) { // error: loop-bounds
  } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  return
}

// -----

func.func @f() {
  scf.forall (%i) in (4) { // error: attribute-constraint
  } {mapping = [1]}
  return
}

// -----

func.func @f() {
  scf.forall (%i) in (4, 4) { // error: loop-bounds
  }
  return
}

// -----

func.func @f(%x: f32) {
  scf.forall (%i) in (4) {
    scf.forall.in_parallel { // compiler
      %a = arith.addf %x, %x : f32 // error: parallel-update
    }
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
  }
  return
}
