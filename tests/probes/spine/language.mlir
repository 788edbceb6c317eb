// Every builtin type and attribute, in the generic form.
!row = tensor<?x4xcomplex<f32>, "packed">
#shift = affine_map<(i, j)[n] -> (i + n * 2 - 1, j floordiv 4, -i mod 3, 0x10)>
#inside = affine_set<(i)[n] : (i >= 0, i <= n - 1, i mod 2 == 0)>
%pair:2, %third = "toy.make"() <{size = 1 : si8}> {
  numbers = [1, -1 : i4, 255 : i8, 0x7FC00000 : f32, 1., 2.5e-3 : bf16, true, unit],
  "odd key" = "tab\t\22 100%x", flag, nested = {to = @a::@"b c"},
  maps = [#shift, #inside, strided<[?, 1], offset: 4>],
  bulk = [dense<[[1, 2]]> : vector<1x2xi8>, dense<"0x0000803F"> : tensor<3xf32>, dense<> : tensor<0xi1>,
          sparse<[[0, 1]], [2.0]> : tensor<2x2xf32>, dense_resource<blob> : tensor<1xi32>,
          array<i1: true>, array<f32: 1.5>, array<i64>],
  others = [distinct[0]<1>, #toy.kind<(a -> b), [c]> : i32, #toy<"text">, loc("f":1:2 to :9)],
  types = [none, tf32, f8E8M0FNU, ui0, tuple<>, (i1) -> ((i1) -> ()), vector<2x[4]xindex>,
           memref<*xi8, 1>, memref<0x4xi8, #shift, "fast">, tensor<*x!toy.t>]
} : () -> (!row, i32, index) loc(callsite("inner"("f":3:4) at fused<"why">["g":1, unknown]))
"toy.use"(%pair#1, %pair, %third) ({
^entry(%a: i32 loc("a")):
  "toy.jump"(%a)[^next, ^next] : (i32) -> ()
^next:
  "toy.stop"() : () -> ()
}, {}) : (i32, !row, index) -> () loc(#later)
#later = loc("f":5)
{-#
  dialect_resources: { builtin: { blob: "0x0400000001000000" } }
#-}

// -----
// Two spellings of one type.
func.func @f(%m: memref<4xf32, affine_map<(i) -> (i)>, 0>) -> memref<4xf32> {
  return %m : memref<4xf32>
}

// -----
// A module is a graph, a function is not.
%late = arith.addi %early, %early : i32
%early = arith.constant 1 : i32

// -----
// Sibling regions, and an op's own results, may repeat a name.
func.func @f(%c: i1) -> i1 {
  %r = scf.if %c -> i1 {
    %r = arith.constant true
    scf.yield %r : i1
  } else {
    %r = arith.constant false
    scf.yield %r : i1
  }
  return %r : i1
}

// -----
// A block further down may dominate, and an unreachable block may use anything.
func.func @f() -> i1 {
  cf.br ^define
^use:
  return %v : i1
^define:
  %v = arith.constant true
  cf.br ^use
^unreachable:
  return %v : i1
}

// -----
func.func @f(%c: i1) -> i1 {
  cf.cond_br %c, ^define, ^use
^define:
  %v = arith.constant true
  cf.br ^use
^use:
  return %v : i1 // error: dominance
}

// -----
func.func @f(%c: i1) -> i1 {
  scf.if %c {
    %inner = arith.constant true
  }
  return %inner : i1 // error: undefined-value
}

// -----
func.func @f(%c: i1) {
  scf.if %c {
    %c = arith.constant true // error: redefined-value
  }
  return
}

// -----
%r:2 = "toy.make"() : () -> (i1, i1)
"toy.use"(%r#2) : (i1) -> () // error: undefined-value

// -----
"toy.use"() : (i1) -> () // error: type-count-mismatch

// -----
"arith.nothing"() : () -> () // error: unknown-op

// -----
func.func @f(%c: i1) {
  scf.if %c {
    call @f(%c) : (i1) -> () // error: unknown-op
  }
  return
}

// -----
#too_big = 256 : i8 // error: invalid-literal

// -----
#ragged = dense<[[1], [2, 3]]> : tensor<2x2xi8> // error: invalid-literal

// -----
!empty = vector<0xf32> // error: invalid-type

// -----
!nested = tensor<2xtensor<2xf32>> // error: invalid-type

// -----
#stray = affine_map<(i) -> (j)> // error: invalid-affine

// -----
#escape = "\q" // error: syntax

// -----
module {} loc(#nowhere) // error: undefined-alias

// -----
{-# dialect_resources: { builtin: { blob: "text" } } #-} // error: syntax
