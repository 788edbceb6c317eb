func.func @f(%n: index, %i: index) {
  memref.alloc(%n)[%i] {alignment = 8} : memref<?x4xf32, strided<[4, 1], offset: ?>>
  return
}
// -----
func.func @f(%i: index) {
  memref.alloc()[%i] {alignment = 8} : memref<?x4xf32, strided<[4, 1], offset: ?>> // error: dynamic-size-count
  return
}
// -----
func.func @f(%n: index, %i: index) {
  memref.alloc(%n)[%i] {alignment = 8} : memref<4x4xf32, strided<[4, 1], offset: ?>> // error: dynamic-size-count
  return
}
// -----
func.func @f(%n: index) {
  memref.alloc(%n)[] {alignment = 8} : memref<?x4xf32, strided<[4, 4], offset: ?>> // error: layout-mismatch
  return
}
// -----
func.func @f(%n: index, %i: index) {
  memref.alloc(%n)[%i] {alignment = 8} : memref<?x4xf32> // error: layout-mismatch
  return
}
// -----
func.func @f(%i: index) {
  memref.alloca()[%i] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  return
}
// -----
func.func @f(%i: index) {
  memref.alloca()[%i] : memref<?xf32, affine_map<(d0)[s0] -> (d0 + s0)>> // error: dynamic-size-count
  return
}
// -----
func.func @f(%a0: index) {
  "memref.alloca"(%a0) <{operandSegmentSizes = array<i32: 1, 0>}> : (index) -> memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>> // error: dynamic-size-count
  return
}
// -----
func.func @f() {
  memref.alloca()[] : memref<3xindex, affine_map<(d0)[s0] -> (d0 + s0)>> // error: layout-mismatch
  return
}
// -----
func.func @f(%i: index) {
  memref.alloca()[%i] : memref<2xf32> // error: layout-mismatch
  return
}
// -----
func.func @f(%x: f32) {
  %r = memref.alloca_scope -> (f32) {
  memref.alloca_scope.return %x : f32
  }
  return
}
// -----
func.func @f() {
  memref.alloca_scope -> f32 { // error: yield-mismatch
  }
  return
}
// -----
func.func @f(%x: i4) {
  %r = memref.alloca_scope -> (f32) { // compiler
  memref.alloca_scope.return %x : i4 // error: yield-mismatch
  }
  return
}
// -----
func.func @f() {
  memref.alloca_scope -> i8 { // error: yield-mismatch
  }
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  memref.assume_alignment %m, 16 : memref<4xf32>
  return
}
// -----
func.func @f(%x: f32, %m: memref<4xf32>, %i: index) {
  memref.atomic_rmw addf %x, %m[%i] : (f32, memref<4xf32>) -> f32
  return
}
// -----
func.func @f(%x: i32, %m: memref<4xi32>, %i: index) {
  memref.atomic_rmw maxs %x, %m[%i] : (i32, memref<4xi32>) -> i32
  return
}
// -----
func.func @f(%x: f32, %m: memref<4xf32>) {
  memref.atomic_rmw addf %x, %m[] : (f32, memref<4xf32>) -> f32 // error: index-count
  return
}
// -----
func.func @f(%x: f32, %m: memref<f32>, %i: index) {
  memref.atomic_rmw addf %x, %m[%i] : (f32, memref<f32>) -> f32 // error: index-count
  return
}
// -----
func.func @f(%x: f16, %m: memref<8xf16>, %i: index) {
  memref.atomic_rmw maxs %x, %m[%i] : (f16, memref<8xf16>) -> f16 // error: combining-kind
  return
}
// -----
func.func @f(%m: memref<1x4xf32, strided<[8, 1], offset: 2>>) {
  memref.cast %m : memref<1x4xf32, strided<[8, 1], offset: 2>> to memref<1x?xf32, strided<[?, 1], offset: 2>>
  return
}
// -----
func.func @f(%m: memref<2x4xf32>) {
  memref.cast %m : memref<2x4xf32> to memref<?x4xf32, strided<[4, 1], offset: ?>>
  return
}
// -----
func.func @f(%m: memref<4xf32, 1>) {
  memref.cast %m : memref<4xf32, 1> to memref<*xf32, 1>
  return
}
// -----
func.func @f(%a0: memref<2x4xf32>) {
  "memref.cast"(%a0) : (memref<2x4xf32>) -> memref<?x4xf32, affine_map<(d0, d1) -> (d0, d1, 0)>> // error: cast-incompatible
  return
}
// -----
func.func @f(%m: memref<4xui8, 1>) {
  memref.cast %m : memref<4xui8, 1> to memref<f32, 1> // error: cast-incompatible
  return
}
// -----
func.func @f(%m: memref<2x1x4xf32, strided<[8, 8, 2], offset: 2>>) {
  memref.collapse_shape %m [[0, 1, 2]] : memref<2x1x4xf32, strided<[8, 8, 2], offset: 2>> into memref<8xf32, strided<[2], offset: 2>>
  return
}
// -----
func.func @f(%m: memref<2x4x?xf32>) {
  memref.collapse_shape %m [[0, 1], [2]] : memref<2x4x?xf32> into memref<8x?xf32>
  return
}
// -----
func.func @f(%m: memref<2x?xf32, strided<[?, 1]>>) {
  memref.collapse_shape %m [[0, 1]] : memref<2x?xf32, strided<[?, 1]>> into memref<?xf32, strided<[?]>>
  return
}
// -----
func.func @f(%m: memref<1x1xf32, strided<[4, 1], offset: 2>>) {
  memref.collapse_shape %m [] : memref<1x1xf32, strided<[4, 1], offset: 2>> into memref<f32, strided<[], offset: 2>>
  return
}
// -----
func.func @f(%m: memref<2x1x4xf32, strided<[4, 8, 2], offset: 2>>) {
  memref.collapse_shape %m [[0, 1, 2]] : memref<2x1x4xf32, strided<[4, 8, 2], offset: 2>> into memref<8xf32, strided<[2], offset: 2>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<1x4x?xf32>) {
  memref.collapse_shape %m [[0, 1], [2]] : memref<1x4x?xf32> into memref<8x?xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4x?xf32>) {
  memref.collapse_shape %m [[0, 1]] : memref<2x4x?xf32> into memref<8x?xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%m: memref<2x4x?xf32>) {
  memref.collapse_shape %m [[1, 0], [2]] : memref<2x4x?xf32> into memref<8x?xi8, affine_map<(d0, d1) -> (d0, d1, 0)>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4x?xf16>) {
  memref.collapse_shape %m [[0, 1], [2]] : memref<2x4x?xf16> into memref<8x?xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4x?xf32, 3>) {
  memref.collapse_shape %m [[0, 1], [2]] : memref<2x4x?xf32, 3> into memref<8x?xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<?x1xf32, strided<[4, 1]>>) {
  memref.collapse_shape %m [] : memref<?x1xf32, strided<[4, 1]>> into memref<f32, strided<[], offset: 2>> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<8x?xf32>) {
  memref.collapse_shape %m [[0, 1], [2]] : memref<8x?xf32> into memref<8x?xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%m: memref<2x?xf32, strided<[?, 1]>>) {
  memref.collapse_shape %m [[0, 1]] : memref<2x?xf32, strided<[?, 1]>> into memref<?xf32, strided<[2]>> // error: layout-mismatch
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<4xf32, 1>) {
  memref.copy %a, %b : memref<4xf32> to memref<4xf32, 1>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  memref.dealloc %m : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  memref.dim %m, %i : memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<?xi32>) {
  memref.distinct_objects %a, %b : memref<4xf32>, memref<?xi32>
  return
}
// -----
func.func @f(%a: memref<4x4xf32>, %i: index, %b: memref<4xf32, 1>, %n: index, %tag: memref<1xi32>) {
  memref.dma_start %a[%i, %i], %b[%i], %n, %tag[%i], %n, %n : memref<4x4xf32>, memref<4xf32, 1>, memref<1xi32>
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index, %b: memref<4xf32, 1>, %n: index, %tag: memref<i32>) {
  memref.dma_start %a[%i], %b[%i], %n, %tag[] : memref<4xf32>, memref<4xf32, 1>, memref<i32>
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index, %b: memref<4xf32, 1>, %n: index, %tag: memref<i32>) {
  memref.dma_start %a[%i], %b[%i, %i], %n, %tag[] : memref<4xf32>, memref<4xf32, 1>, memref<i32> // error: index-count
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index, %b: memref<i32>, %n: index, %tag: memref<i32>) {
  memref.dma_start %a[%i], %b[%i], %n, %tag[] : memref<4xf32>, memref<i32>, memref<i32> // error: index-count
  return
}
// -----
func.func @f(%a: memref<4xf32>, %i: index, %b: memref<4xf32, 4>, %n: index, %tag: memref<4xf32, 1>) {
  memref.dma_start %a[%i, %i], %b[%i], %n, %tag[] : memref<4xf32>, memref<4xf32, 4>, memref<4xf32, 1> // error: index-count
  return
}
// -----
func.func @f(%a: memref<f32>, %i: index, %b: memref<?xf32, 1>, %n: index, %tag: memref<i32>) {
  memref.dma_start %a[%i], %b[%i], %n, %tag[] : memref<f32>, memref<?xf32, 1>, memref<i32> // error: index-count
  return
}
// -----
func.func @f(%a: memref<4x4xf32>, %i: index, %b: memref<4xf32, 1>, %n: index, %tag: memref<1xi32>) {
  memref.dma_start %a[%i, %i], %b[%i], %n, %tag[%i, %i], %n, %n : memref<4x4xf32>, memref<4xf32, 1>, memref<1xi32> // error: index-count
  return
}
// -----
func.func @f(%a: memref<4x4xf32, 3>, %i: index, %b: memref<4xf32, 1>, %n: index, %tag: memref<i32>) {
  memref.dma_start %a[%i, %i], %b[%i], %n, %tag[%i], %n, %n : memref<4x4xf32, 3>, memref<4xf32, 1>, memref<i32> // error: index-count
  return
}
// -----
func.func @f(%tag: memref<1xi32>, %i: index, %n: index) {
  memref.dma_wait %tag[%i], %n : memref<1xi32>
  return
}
// -----
func.func @f(%tag: memref<1xi32>, %n: index) {
  memref.dma_wait %tag[], %n : memref<1xi32> // error: index-count
  return
}
// -----
func.func @f(%tag: memref<i32>, %i: index, %n: index) {
  memref.dma_wait %tag[%i], %n : memref<i32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<8x?xf32>, %n: index) {
  memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 4, %n, 2] : memref<8x?xf32> into memref<2x4x?x2xf32>
  return
}
// -----
func.func @f(%m: memref<8xf32, strided<[2], offset: ?>>) {
  memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<8xf32, strided<[2], offset: ?>> into memref<2x4xf32, strided<[8, 2], offset: ?>>
  return
}
// -----
func.func @f(%m: memref<f32>) {
  memref.expand_shape %m [] output_shape [1] : memref<f32> into memref<1xf32>
  return
}
// -----
func.func @f(%m: memref<f32>) {
  memref.expand_shape %m [] output_shape [0] : memref<f32> into memref<1xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<8x?xf32>, %n: index) {
  memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 4, %n, 2] : memref<8x?xf32> into memref<2x3x?x2xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%a0: memref<1xf32>) {
  "memref.expand_shape"(%a0) <{reassociation = [], static_output_shape = array<i64: 4>}> : (memref<1xf32>) -> memref<1xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%m: memref<2x16x?xf32>, %n: index) {
  memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 4, %n, 2] : memref<2x16x?xf32> into memref<2x4x?x2xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%m: memref<f32>) {
  memref.expand_shape %m [] output_shape [1] : memref<f32> into memref<f32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<8xf32, affine_map<(d0) -> (d0, 0)>>) {
  memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<8xf32, affine_map<(d0) -> (d0, 0)>> into memref<2x4xf32, strided<[8, 2], offset: ?>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<f32>) {
  memref.expand_shape %m [] output_shape [1] : memref<f32> into memref<1xi8> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<f32>) {
  memref.expand_shape %m [] output_shape [1] : memref<f32> into memref<1xf32, 3> // error: reshape-mismatch
  return
}
// -----
func.func @f(%a0: memref<8x?xf32>, %a1: index) {
  "memref.expand_shape"(%a0, %a1) <{reassociation = [[0, 1], [2, 3]], static_output_shape = array<i64: 2, 4, -4611686018427387904, 2>}> : (memref<8x?xf32>, index) -> memref<2x4x?x2xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<f32>) {
  memref.expand_shape %m [] output_shape [1] : memref<f32> into memref<2xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<8x?xf32>, %n: index) {
  memref.expand_shape %m [[0, 1], [2, 3]] output_shape [2, 4, %n, 2] : memref<8x?xf32> into memref<8x?xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%m: memref<8xf32, strided<[2], offset: ?>>) {
  memref.expand_shape %m [[0, 1]] output_shape [2, 4] : memref<8xf32, strided<[2], offset: ?>> into memref<2x4xf32> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  memref.extract_aligned_pointer_as_index %m : memref<4xf32> -> index
  return
}
// -----
func.func @f(%m: memref<4xf32, 1>) {
  memref.extract_strided_metadata %m : memref<4xf32, 1> -> memref<f32, 1>, index, index, index
  return
}
// -----
func.func @f(%m: memref<4xf32, affine_map<(d0) -> (d0, 0)>>) {
  memref.extract_strided_metadata %m : memref<4xf32, affine_map<(d0) -> (d0, 0)>> -> memref<f32, 1>, index, index, index // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<f32, 1>) {
  memref.extract_strided_metadata %m : memref<f32, 1> -> memref<f32, 1>, index, index, index // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%x: f32):
  %y = memref.load %m[%i] : memref<4xf32> // error: impure-region
  memref.atomic_yield %y : f32
  }
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %y: f32) {
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%x: f32):
  memref.atomic_yield %y : f32
  }
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  memref.generic_atomic_rmw %m[%i, %i] : memref<4xf32> {
  ^bb0(%x: f32):
  %y = memref.load %m[%i] : memref<4xf32> // error: impure-region
  memref.atomic_yield %y : f32
  }
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %y: i1) {
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%x: f32):
  memref.atomic_yield %y : i1 // error: yield-mismatch
  }
  return
}
// -----
func.func @f(%m: memref<1xf32>, %i: index, %y: f32) {
  memref.generic_atomic_rmw %m[%i] : memref<1xf32> { // error: region-arguments
  ^bb0(%x: ui8):
  memref.atomic_yield %y : f32
  }
  return
}
// -----
func.func @f() {
  memref.get_global @f : memref<2xf32> // error: global-mismatch
  return
}
// -----
func.func @f() {
  memref.get_global @g : memref<2xf32> // error: undefined-symbol
  return
}
// -----
memref.global @g : memref<2xf32>
func.func @f() {
  memref.get_global @g : memref<2xf32>
  return
}
// -----
func.func @f() {
  memref.get_global @f : memref<f32> // error: global-mismatch
  return
}
// -----
memref.global @g : memref<f32>
func.func @f() {
  memref.get_global @g : memref<2xf32> // error: global-mismatch
  return
}
// -----
func.func @f() {
  memref.get_global @g : memref<i4> // error: undefined-symbol
  return
}
// -----
memref.global "private" constant @g : memref<2xi32> = dense<[1, 2]> {alignment = 8}
// -----
memref.global @g : memref<2x4xf32, 1> = uninitialized
// -----
"memref.global"() <{initial_value, sym_name = "g", type = memref<?x4xindex>}> : () -> () // error: invalid-global
// -----
memref.global "private" constant @g : memref<?xi32> = dense<[1, 1]> {alignment = 8} // error: invalid-global
// -----
"memref.global"() <{alignment = 8 : i64, constant, initial_value = dense<[1, 2]> : tensor<2xi32>, sym_name = "g", sym_visibility = "private", type = memref<2xi16>}> : () -> () // error: invalid-global
// -----
func.func @f(%m: memref<4x4xf32>, %i: index) {
  memref.load %m[%i, %i] {alignment = 4} : memref<4x4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  memref.load %m[%i, %i] {alignment = 2} : memref<4xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<f32>, %i: index) {
  memref.load %m[%i, %i] {alignment = 4} : memref<f32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<*xf32>) {
  memref.memory_space_cast %m : memref<*xf32> to memref<*xf32, 1>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  return
}
// -----
func.func @f(%m: memref<4xi1>) {
  memref.memory_space_cast %m : memref<4xi1> to memref<?xf32, 1> // error: cast-incompatible
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  memref.prefetch %m[%i], read, locality<3>, data : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  memref.prefetch %m[], read, locality<3>, data : memref<4xf32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<2x4xi8>, %i: index) {
  memref.prefetch %m[%i], read, locality<3>, data : memref<2x4xi8> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?xf32>) {
  memref.realloc %m : memref<?xf32> to memref<8xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %n: index) {
  memref.realloc %m(%n) : memref<4xf32> to memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>) {
  memref.realloc %m : memref<?xf32> to memref<?xf32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%a0: memref<4xf32>, %a1: index) {
  "memref.realloc"(%a0, %a1) : (memref<4xf32>, index) -> memref<4xf32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%m: memref<4xf32>, %n: index) {
  memref.realloc %m(%n) : memref<4xf32> to memref<?xf32, strided<[4]>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<?xf32>) {
  memref.realloc %m : memref<?xf32> to memref<8xi1> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<?xf32, 1>) {
  memref.realloc %m : memref<?xf32, 1> to memref<8xf32> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<*xf32>) {
  memref.reinterpret_cast %m to offset: [0], sizes: [2, 4], strides: [4, 1] : memref<*xf32> to memref<2x4xf32>
  return
}
// -----
func.func @f(%m: memref<8xf32>, %n: index) {
  memref.reinterpret_cast %m to offset: [2], sizes: [4, %n], strides: [%n, 1] : memref<8xf32> to memref<4x?xf32, strided<[?, 1], offset: 2>>
  return
}
// -----
func.func @f(%m: memref<8xf32>, %n: index) {
  memref.reinterpret_cast %m to offset: [2], sizes: [4], strides: [%n, 1] : memref<8xf32> to memref<4x?xf32, strided<[?, 1], offset: 2>> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<8xf32>, %n: index) {
  memref.reinterpret_cast %m to offset: [2], sizes: [4, %n], strides: [%n, 1] : memref<8xf32> to memref<4x?xf32, affine_map<(d0, d1) -> (d0, d1, 0)>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<f64>) {
  memref.reinterpret_cast %m to offset: [0], sizes: [2, 4], strides: [4, 1] : memref<f64> to memref<4x4xf32> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<8xf32>, %n: index) {
  memref.reinterpret_cast %m to offset: [2], sizes: [4, %n], strides: [%n, 1] : memref<8xf32> to memref<4x?xf32, strided<[?, 1], offset: 2>, 1> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<8xf32>, %n: index) {
  memref.reinterpret_cast %m to offset: [2], sizes: [4, %n], strides: [%n, 1] : memref<8xf32> to memref<4x?xf32, strided<[?, 1]>> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<8xf32>, %n: index) {
  memref.reinterpret_cast %m to offset: [2], sizes: [%n, 4], strides: [%n, 1] : memref<8xf32> to memref<4x?xf32, strided<[?, 1], offset: 2>> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<0xf32>, %n: index) {
  memref.reinterpret_cast %m to offset: [2], sizes: [4, %n], strides: [%n, 2] : memref<0xf32> to memref<4x?xf32, strided<[?, 1], offset: 2>> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xf32>, %s: memref<1xi32>) {
  memref.reshape %m(%s) : (memref<2x4xf32>, memref<1xi32>) -> memref<8xf32>
  return
}
// -----
func.func @f(%m: memref<2x4xf32, affine_map<(d0, d1) -> (d0, d1, 0)>>, %s: memref<1xi32>) {
  memref.reshape %m(%s) : (memref<2x4xf32, affine_map<(d0, d1) -> (d0, d1, 0)>>, memref<1xi32>) -> memref<8xf32> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xi8>, %s: memref<2xi32>) {
  memref.reshape %m(%s) : (memref<2x4xi8>, memref<2xi32>) -> memref<8xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xf32>, %s: memref<0xi32>) {
  memref.reshape %m(%s) : (memref<2x4xf32>, memref<0xi32>) -> memref<8xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xf32>, %s: memref<1xi32>) {
  memref.reshape %m(%s) : (memref<2x4xf32>, memref<1xi32>) -> memref<2x4xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%x: f32, %m: memref<4xf32>, %i: index) {
  memref.store %x, %m[%i] : memref<4xf32>
  return
}
// -----
func.func @f(%x: f32, %m: memref<4xf32>) {
  memref.store %x, %m[] : memref<4xf32> // error: index-count
  return
}
// -----
func.func @f(%x: f32, %m: memref<f32>, %i: index) {
  memref.store %x, %m[%i] : memref<f32> // error: index-count
  return
}
// -----
func.func @f(%m: memref<?x2x4xf32>, %i: index) {
  memref.subview %m[%i, 0, 0] [1, 1, 4] [1, 1, 1] : memref<?x2x4xf32> to memref<1x4xf32, strided<[4, 1], offset: ?>>
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %n: index) {
  memref.subview %m[0, 0] [1, %n] [1, 1] : memref<?x?xf32> to memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<2x4xf32, affine_map<(d0, d1)[s0] -> (d0 * 8 + d1 + s0)>>) {
  memref.subview %m[0, 1] [2, 1] [1, 1] : memref<2x4xf32, affine_map<(d0, d1)[s0] -> (d0 * 8 + d1 + s0)>> to memref<2xf32, affine_map<(d0)[s0] -> (d0 * 8 + s0)>>
  return
}
// -----
func.func @f(%m: memref<4x8xf32>) {
  memref.subview %m[1, 2] [2, 2] [1, 2] : memref<4x8xf32> to memref<2x2xf32, strided<[8, 2], offset: 10>>
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %n: index) {
  memref.subview %m[0] [1, %n] [1, 1] : memref<?x?xf32> to memref<?xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%m: memref<?x?xf32, affine_map<(d0, d1) -> (d0, d1, 0)>>, %n: index) {
  memref.subview %m[0, 0] [1, %n] [1, 1] : memref<?x?xf32, affine_map<(d0, d1) -> (d0, d1, 0)>> to memref<?xf32, affine_map<(d0) -> (d0, 0)>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %n: index) {
  memref.subview %m[0, 0] [1, %n] [1, 1] : memref<?x?xf32> to memref<?xindex> // error: slice-mismatch
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %n: index) {
  memref.subview %m[0, 0] [1, %n] [1, 1] : memref<?x?xf32> to memref<?xf32, 1> // error: view-mismatch
  return
}
// -----
func.func @f(%a0: memref<?x?xf32>, %a1: index) {
  "memref.subview"(%a0, %a1) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (memref<?x?xf32>, index) -> memref<?xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%m: memref<4x8xf32>) {
  memref.subview %m[1, -1] [2, 2] [1, 2] : memref<4x8xf32> to memref<2x2xf32, strided<[8, 2], offset: 10>> // error: slice-mismatch
  return
}
// -----
func.func @f(%m: memref<?x?xi32>, %n: index) {
  memref.subview %m[0, 0] [%n, 1] [1, 1] : memref<?x?xi32> to memref<?xi32> // error: layout-mismatch
  return
}
// -----
func.func @f(%a0: memref<4x8xf32>) {
  "memref.subview"(%a0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 1, 2>, static_sizes = array<i64: -1, 2>, static_strides = array<i64: 1, 2>}> : (memref<4x8xf32>) -> memref<2x2xf32, strided<[8, 2], offset: 10>> // error: slice-mismatch
  return
}
// -----
func.func @f(%m: memref<?x?xi1>, %n: index) {
  memref.subview %m[0, 0] [1, %n] [1, 2] : memref<?x?xi1> to memref<1xi1> // error: slice-mismatch
  return
}
// -----
func.func @f(%m: memref<2x8xf16>) {
  memref.subview %m[1, 2] [2, 2] [1, 2] : memref<2x8xf16> to memref<2x2xf16, strided<[8, 2], offset: 10>> // error: out-of-bounds
  return
}
// -----
func.func @f(%m: memref<?x0x4xf32>, %i: index) {
  memref.subview %m[%i, 0, 0] [1, 1, 4] [1, 1, 1] : memref<?x0x4xf32> to memref<1x4xf32, strided<[4, 1], offset: ?>> // error: out-of-bounds
  return
}
// -----
func.func @f(%m: memref<2x4xf32>) {
  memref.transpose %m (d0, d1) -> (d1, d0) : memref<2x4xf32> to memref<4x2xf32, strided<[1, 4]>>
  return
}
// -----
func.func @f(%m: memref<?x?xf32, strided<[?, ?], offset: ?>>) {
  memref.transpose %m (d0, d1) -> (d1, d0) : memref<?x?xf32, strided<[?, ?], offset: ?>> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  return
}
// -----
func.func @f(%m: memref<?x?xf32, strided<[?, ?], offset: ?>>) {
  memref.transpose %m (d0, d1) -> (d1, d0) : memref<?x?xf32, strided<[?, ?], offset: ?>> to memref<?x?xf32, affine_map<(d0, d1) -> (d0, d1, 0)>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xi64>) {
  memref.transpose %m (d0, d1) -> (d1, d0) : memref<2x4xi64> to memref<4x2xf32, strided<[1, 4]>> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<2x4xf32>) {
  memref.transpose %m (d0, d1) -> (d1, d0) : memref<2x4xf32> to memref<?x2xf32, strided<[1, 4]>, 3> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<f32>) {
  memref.transpose %m (d0, d1) -> (d1, d0) : memref<f32> to memref<4x2xf32> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<?x16xf32>) {
  memref.transpose %m (d0, d1) -> (d1, d0) : memref<?x16xf32> to memref<2x16xf32> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<64xi8>, %i: index, %n: index) {
  memref.view %m[%i][%n] : memref<64xi8> to memref<?x4xf32>
  return
}
// -----
func.func @f(%m: memref<64xi8>, %i: index) {
  memref.view %m[%i][] : memref<64xi8> to memref<?x4xf32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%m: memref<64xi8>, %i: index, %n: index) {
  memref.view %m[%i][%n] : memref<64xi8> to memref<4xf32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%m: memref<64xi8>, %i: index, %n: index) {
  memref.view %m[%i][%n] : memref<64xi8> to memref<?x4xf32, strided<[1, 4]>> // error: layout-mismatch
  return
}
// -----
func.func @f(%m: memref<64xi8>, %i: index, %n: index) {
  memref.view %m[%i][%n] : memref<64xi8> to memref<?x4xf32, 1> // error: view-mismatch
  return
}
