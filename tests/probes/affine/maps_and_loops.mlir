func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %a = arith.addi %n, %n : index
    %r = affine.load %m[%a + %i floordiv 2 + symbol(%n)] : memref<4xf32>
  }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %r = affine.load %m[symbol(%i)] : memref<4xf32> // error: affine-input
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    %r = affine.apply affine_map<()[s] -> (s)>()[%i] // error: affine-input
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {
    %r = affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<4xf32>) {
  scf.for %i = %n to %n step %n {
    affine.store %x, %m[%i] : memref<4xf32> // error: affine-input
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<4xf32>) {
  scf.for %i = %n to %n step %n {
    %a = affine.apply affine_map<(i) -> (i)>(%i)
    affine.store %x, %m[%a] : memref<4xf32> // error: affine-input
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %m: memref<4xf32>) {
  %r = affine.for %i = 0 to 4 iter_args(%a = %n) -> index {
    affine.store %x, %m[%a] : memref<4xf32> // error: affine-input
    affine.yield %a : index
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to %i { // error: affine-input
    }
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to affine_map<(i) -> (i)>(%i) {
    }
  }
  return
}

// -----

func.func @f(%k: i32) {
  affine.for %i = 0 to 4 {
    %a = arith.index_cast %k : i32 to index
    affine.for %j = 0 to %a { // error: affine-input
    }
  }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %a = memref.dim %m, %i : memref<4xf32> // warning: dimension-past-rank
    affine.for %j = 0 to %a {
    }
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %a:2 = affine.delinearize_index %i into (2, 2) : index, index
    affine.store %x, %m[%a#1] : memref<4xf32>
  }
  return
}

// -----

func.func @f(%x: f32, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %a = affine.min affine_map<(i) -> (i, 2)>(%i)
    affine.store %x, %m[%a] : memref<4xf32> // error: affine-input
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i loc("i") = max affine_map<()[s] -> (s, 0)>()[%n] to min affine_map<(i) -> (i, 4)>(%n) step 2 {
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = affine_map<()[s] -> (s, 0)>()[%n] to 4 { // error: syntax
  }
  return
}

// -----

func.func @f() {
  affine.for %i = affine_map<() -> ()>() to 4 { // error: affine-map-mismatch
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = affine_map<()[s] -> (s)>(%n) to 4 { // error: affine-map-mismatch
  }
  return
}

// -----

func.func @f() {
  affine.for %i = -4 to 4 step -1 { // error: loop-bounds
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 step 0 { // warning: non-positive-step
  }
  return
}

// -----

func.func @f(%x: f32, %d: f64) {
  %r = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    affine.yield %d : f64 // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 { // error: yield-mismatch
  }
  return
}

// -----

func.func @f() {
  affine.yield // error: misplaced-terminator
  return
}

// -----

func.func @f(%n: index) {
  affine.if affine_set<(i)[s] : (i - s >= 0)>(%n)[%n] {
  } else {
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.if affine_set<(i)[s] : (i - s >= 0)>(%n) { // error: affine-map-mismatch
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  %r = affine.if affine_set<(i) : (i >= 0)>(%n) -> f32 { // error: yield-mismatch
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.apply affine_map<(i) -> (i, i)>(%n) // error: affine-map-mismatch
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.apply affine_map<(i, j) -> (i)>(%n) // error: affine-map-mismatch
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.min affine_map<(i)[s] -> (i, s)>(%n, %n)
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.max affine_map<(i)[s] -> (i, s)>(%n) // error: affine-map-mismatch
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.max affine_map<(i) -> ()>(%n) // error: affine-map-mismatch
  return
}

// -----

func.func @f(%mm: memref<4x4xf32>) {
  %r = affine.load %mm[0] : memref<4x4xf32> // error: affine-map-mismatch
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  %r = affine.load %t[0] : tensor<4xf32> // error: type-constraint
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %r = "affine.load"(%m) <{map = affine_map<() -> (0)>}> : (memref<4xf32>) -> f64 // error: type-relation
  return
}

// -----

func.func @f(%d: f64, %m: memref<4xf32>) {
  "affine.store"(%d, %m) <{map = affine_map<() -> (0)>}> : (f64, memref<4xf32>) -> () // error: type-relation
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %r = affine.vector_load %m[0] : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %r = affine.vector_load %m[0] : memref<4xf32>, vector<2xf64> // error: type-relation
  return
}

// -----

func.func @f(%m: memref<4xf32>, %v: vector<4xf32>) {
  affine.vector_store %v, %m[0, 0] : memref<4xf32>, vector<4xf32> // error: affine-map-mismatch
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.prefetch %m[%n + 1], write, locality<2>, instr : memref<4xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.prefetch %m[%n], read, locality<4>, data : memref<4xf32> // error: attribute-constraint
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.prefetch %m[%n, %n], read, locality<1>, data : memref<4xf32> // error: affine-map-mismatch
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>, %mm: memref<4x4xf32>) {
  affine.dma_start %m[%n], %mm[0, %n], %m[0], %n, %n, %n : memref<4xf32>, memref<4x4xf32>, memref<4xf32>
  affine.dma_wait %m[0], %n : memref<4xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.dma_start %m[%n, 0], %m[0], %m[], %n : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<4xf32>, memref<4xf32>, memref<4xf32> // error: syntax
  return
}

// -----

func.func @f(%n: index, %t: tensor<4xf32>) {
  affine.dma_wait %t[0], %n : tensor<4xf32> // error: type-constraint
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  scf.for %i = %n to %n step %n {
    affine.dma_wait %m[%i], %n : memref<4xf32> // error: affine-input
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    affine.dma_wait %m[symbol(%i)], %n : memref<4xf32>
  }
  return
}

// -----

func.func @f(%n: index, %x: f32, %mm: memref<4x4xf32>) {
  affine.parallel (%i, %j) = (0, max(0, (%n + 1) * 2)) to (min(%n, 4, symbol(%n)), 8) step (1, 2) {
    affine.store %x, %mm[%i, %j] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f() {
  affine.parallel () = () to () {
  }
  return
}

// -----

func.func @f() {
  affine.parallel (%i, %j) = (0) to (4, 4) { // error: loop-bounds
  }
  return
}

// -----

func.func @f() {
  affine.parallel (%i) = (0, 0) to (4, 4) step (1, 1) { // error: region-arguments
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.parallel (%i) = (0) to (4) step (%n) { // error: loop-bounds
  }
  return
}

// -----

func.func @f() {
  affine.parallel (%i) = (min(0, 1)) to (4) { // error: syntax
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = affine.parallel (%i) = (0) to (4) -> f32 { // error: loop-reduction
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("sum") -> f32 { // error: attribute-constraint
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: f32) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("maximumf") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%k: i32) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> i32 { // error: loop-reduction
    affine.yield %k : i32
  }
  return
}

// -----

func.func @f(%k: i32) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("minu") -> i32 { // error: loop-reduction
    affine.yield %k : i32
  }
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> index { // error: loop-reduction
    affine.yield %n : index
  }
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  %r = affine.parallel (%i) = (0) to (4) reduce ("addf") -> vector<4xf32> { // error: loop-reduction
    affine.yield %v : vector<4xf32>
  }
  return
}

// -----

func.func @f(%n: index) {
  %r:2 = affine.delinearize_index %n into (0, 2) : index, index // error: index-basis
  return
}

// -----

func.func @f(%n: index) {
  %r:2 = affine.delinearize_index %n into (%n) : index, index
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.linearize_index disjoint [%n, %n] by (0, 2) : index
  return
}

// -----

func.func @f(%n: index) {
  %r = affine.linearize_index [%n, %n, %n] by (2) : index // error: index-basis
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %a = arith.divsi %n, %n : index
    affine.for %j = 0 to %a { // error: affine-input
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %a = arith.ceildivui %n, %n : index
    affine.for %j = 0 to %a { // error: affine-input
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  %two = arith.constant 2 : index
  affine.for %i = 0 to 4 {
    %a = arith.divsi %n, %two : index
    affine.for %j = 0 to %a {
    }
  }
  return
}
// -----
func.func @f(%m: memref<4x4xf32>, %i: index) {
  %r:2 = affine.delinearize_index %i into (4, 4) : index, index
  %0 = affine.load %m[%i, %r#1] : memref<4x4xf32>
  return
}
