func.func @f(%t: tensor<4x?xi32>) {
  tensor.bitcast %t : tensor<4x?xi32> to tensor<4x2xf32>
  return
}
// -----
func.func @f(%t: tensor<i32>) {
  tensor.bitcast %t : tensor<i32> to tensor<4x2xf32> // error: cast-incompatible
  return
}
// -----
func.func @f(%t: tensor<*xf32>) {
  tensor.cast %t : tensor<*xf32> to tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4x?xf32>) {
  tensor.cast %t : tensor<4x?xf32> to tensor<?x2xf32>
  return
}
// -----
func.func @f(%t: tensor<f32>) {
  tensor.cast %t : tensor<f32> to tensor<4xf32> // error: cast-incompatible
  return
}
// -----
func.func @f(%t: tensor<2x4x?xf32>) {
  tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x4x?xf32> into tensor<8x?xf32>
  return
}
// -----
func.func @f(%t: tensor<1x1xf32>) {
  tensor.collapse_shape %t [] : tensor<1x1xf32> into tensor<f32>
  return
}
// -----
func.func @f(%t: tensor<2x2x?xi16>) {
  tensor.collapse_shape %t [[0, 1], [2]] : tensor<2x2x?xi16> into tensor<8x?xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%t: tensor<2x4x?xf32>) {
  tensor.collapse_shape %t [[0, 1], []] : tensor<2x4x?xf32> into tensor<8x?xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%t: tensor<2x4x?xf32>) {
  tensor.collapse_shape %t [[0, 1]] : tensor<2x4x?xf32> into tensor<8x?xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%t: tensor<1x1xi8>) {
  tensor.collapse_shape %t [] : tensor<1x1xi8> into tensor<f32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%t: tensor<2x4x?xi8>) {
  tensor.collapse_shape %t [[1, 0], [2]] : tensor<2x4x?xi8> into tensor<8x?xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%a: tensor<?x4xf32>, %b: tensor<2x?xf32>, %c: tensor<1x4xf32>) {
  tensor.concat dim(0) %a, %b, %c : (tensor<?x4xf32>, tensor<2x?xf32>, tensor<1x4xf32>) -> tensor<7x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x4xf32>, %b: tensor<2x1xf32>) {
  tensor.concat dim(1) %a, %b : (tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x5xf32>
  return
}
// -----
func.func @f(%a: tensor<2x4xf32>, %b: tensor<1x1xf32>) {
  tensor.concat dim(1) %a, %b : (tensor<2x4xf32>, tensor<1x1xf32>) -> tensor<2x5xf32> // error: concat-mismatch
  return
}
// -----
func.func @f(%a: tensor<?x4xf32>, %b: tensor<2x?xf32>, %c: tensor<1x4xf32>) {
  tensor.concat dim(2) %a, %b, %c : (tensor<?x4xf32>, tensor<2x?xf32>, tensor<1x4xf32>) -> tensor<7x4xf32> // error: concat-mismatch
  return
}
// -----
func.func @f(%a: tensor<2x4xf32>, %b: tensor<2x2xi8>) {
  tensor.concat dim(1) %a, %b : (tensor<2x4xf32>, tensor<2x2xi8>) -> tensor<2x5xf32> // error: concat-mismatch
  return
}
// -----
func.func @f(%a: tensor<2x4xf32>, %b: tensor<2x1xui8>) {
  tensor.concat dim(1) %a, %b : (tensor<2x4xf32>, tensor<2x1xui8>) -> tensor<f32> // error: concat-mismatch
  return
}
// -----
func.func @f(%a: tensor<2x4xf32>, %b: tensor<2x1xf32>) {
  tensor.concat dim(1) %a, %b : (tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x2xf32> // error: concat-mismatch
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index) {
  tensor.dim %t, %i : tensor<4xf32>
  return
}
// -----
func.func @f(%n: index) {
  tensor.empty(%n) : tensor<?x4xf32>
  return
}
// -----
func.func @f() {
  tensor.empty() : tensor<?x4xf32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%n: index) {
  tensor.empty(%n) : tensor<f32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%t: tensor<8x?xf32>, %n: index) {
  tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 4, %n, 2] : tensor<8x?xf32> into tensor<2x4x?x2xf32>
  return
}
// -----
func.func @f(%t: tensor<f32>) {
  tensor.expand_shape %t [] output_shape [1] : tensor<f32> into tensor<1xf32>
  return
}
// -----
func.func @f(%t: tensor<8x?xf32>, %n: index) {
  tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 4, %n, 2] : tensor<8x?xf32> into tensor<f32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%t: tensor<1x?xf32>, %n: index) {
  tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 4, %n, 2] : tensor<1x?xf32> into tensor<2x4x?x2xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %n: index) {
  tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [2, 4, %n, 2] : tensor<?xf32> into tensor<2x4x?x2xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%t: tensor<8x?xf32>, %n: index) {
  tensor.expand_shape %t [[0, 1], [2, 3], [2, 3]] output_shape [4, 2, %n, 2] : tensor<8x?xf32> into tensor<2x4x?x2xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%t: tensor<f32>) {
  tensor.expand_shape %t [] output_shape [] : tensor<f32> into tensor<1xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%t: tensor<i8>) {
  tensor.expand_shape %t [] output_shape [1] : tensor<i8> into tensor<1xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%t: tensor<8x?xf32>, %n: index) {
  tensor.expand_shape %t [[0], [2, 3]] output_shape [2, 4, %n, 2] : tensor<8x?xf32> into tensor<2x4x?x2xf32> // error: invalid-reassociation
  return
}
// -----
func.func @f(%t: tensor<4x4xf32>, %i: index) {
  tensor.extract %t[%i, %i] : tensor<4x4xf32>
  return
}
// -----
func.func @f(%t: tensor<4x4xf32>) {
  tensor.extract %t[] : tensor<4x4xf32> // error: index-count
  return
}
// -----
func.func @f(%t: tensor<2x9x?xf32>, %i: index, %n: index) {
  tensor.extract_slice %t[0, 2, %i] [1, 4, %n] [1, 2, 1] : tensor<2x9x?xf32> to tensor<4x?xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  tensor.extract_slice %t[0] [0] [1] : tensor<4xf32> to tensor<0xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  tensor.extract_slice %t[3] [4] [-1] : tensor<4xf32> to tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  tensor.extract_slice %t[] [0] [1] : tensor<4xf32> to tensor<0xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  tensor.extract_slice %t[3] [4] [-1] : tensor<4xf32> to tensor<4xi8> // error: slice-mismatch
  return
}
// -----
func.func @f(%a0: tensor<2x9x?xf32>, %a1: index, %a2: index) {
  "tensor.extract_slice"(%a0, %a1, %a2) <{operandSegmentSizes = array<i32: 1, 1, 0, 1>, static_offsets = array<i64: 0, 2, -9223372036854775808>, static_sizes = array<i64: 1, 4, -9223372036854775808>, static_strides = array<i64: 1, 2, 1>}> : (tensor<2x9x?xf32>, index, index) -> tensor<4x?xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  tensor.extract_slice %t[-1] [0] [1] : tensor<4xf32> to tensor<0xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%t: tensor<2x9x?xf32>, %i: index, %n: index) {
  tensor.extract_slice %t[0, 2, %i] [1, -1, %n] [1, 2, 1] : tensor<2x9x?xf32> to tensor<4x?xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  tensor.extract_slice %t[0] [0] [1] : tensor<4xf32> to tensor<f32> // error: slice-mismatch
  return
}
// -----
func.func @f(%t: tensor<2x9x?xf32>, %i: index, %n: index) {
  tensor.extract_slice %t[0, 2, %i] [1, 4, %n] [1, 4, 1] : tensor<2x9x?xf32> to tensor<4x?xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  tensor.extract_slice %t[4] [4] [-1] : tensor<4xf32> to tensor<4xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%a: f32, %b: f32) {
  tensor.from_elements %a, %b : tensor<2x1xf32>
  return
}
// -----
func.func @f(%t: tensor<4x5x6xf32>, %i: tensor<3x2xindex>) {
  tensor.gather %t[%i] gather_dims([0, 2]) unique : (tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<3x1x5x1xf32>
  return
}
// -----
func.func @f(%t: tensor<f32>, %i: tensor<3x2xindex>) {
  tensor.gather %t[%i] gather_dims([0, 2]) unique : (tensor<f32>, tensor<3x2xindex>) -> tensor<3x1x5x1xf32> // error: gather-mismatch
  return
}
// -----
func.func @f(%t: tensor<4x?x6xf32>, %i: tensor<3x2xindex>) {
  tensor.gather %t[%i] gather_dims([0]) unique : (tensor<4x?x6xf32>, tensor<3x2xindex>) -> tensor<3x1x1x1xf32> // error: gather-mismatch
  return
}
// -----
func.func @f(%t: tensor<4x5x6xf32>, %i: tensor<3x2xindex>) {
  tensor.gather %t[%i] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<f32> // error: gather-mismatch
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  tensor.generate %n {
  ^bb0(%i: index, %j: index):
  tensor.yield %x : f32
  } : tensor<?x4xf32>
  return
}
// -----
func.func @f() {
  tensor.generate { // error: yield-mismatch
  } : tensor<f32>
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  tensor.generate %n { // error: dynamic-size-count
  ^bb0(%i: index, %j: index):
  tensor.yield %x : f32
  } : tensor<f32>
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  tensor.generate %n { // compiler
  ^bb0(%i: index, %j: index):
  tensor.yield %x : f32 // error: yield-mismatch
  } : tensor<?x4xi8>
  return
}
// -----
func.func @f(%n: index, %x: f32) {
  tensor.generate %n { // error: region-arguments
  ^bb0(%i: i1, %j: index):
  tensor.yield %x : f32
  } : tensor<?x2xf32>
  return
}
// -----
func.func @f() {
  tensor.generate { // error: yield-mismatch
  } : tensor<i8>
  return
}
// -----
func.func @f(%x: f32, %t: tensor<4xf32>, %i: index) {
  tensor.insert %x into %t[%i] : tensor<4xf32>
  return
}
// -----
func.func @f(%x: f32, %t: tensor<4xf32>) {
  tensor.insert %x into %t[] : tensor<4xf32> // error: index-count
  return
}
// -----
func.func @f(%x: f32, %t: tensor<f32>, %i: index) {
  tensor.insert %x into %t[%i] : tensor<f32> // error: index-count
  return
}
// -----
func.func @f(%s: tensor<?x2xf32>, %t: tensor<8x4xf32>, %i: index, %n: index) {
  tensor.insert_slice %s into %t[%i, 0] [%n, 2] [1, %n] : tensor<?x2xf32> into tensor<8x4xf32>
  return
}
// -----
func.func @f(%s: tensor<4xf32>, %t: tensor<2x4xf32>) {
  tensor.insert_slice %s into %t[1, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<2x4xf32>
  return
}
// -----
func.func @f(%s: tensor<4xf32>, %t: tensor<f32>) {
  tensor.insert_slice %s into %t[1, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<f32> // error: slice-mismatch
  return
}
// -----
func.func @f(%s: tensor<4xf32>, %t: tensor<2x4xi8>) {
  tensor.insert_slice %s into %t[1, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<2x4xi8> // error: slice-mismatch
  return
}
// -----
func.func @f(%s: tensor<4xf32>, %t: tensor<2x4xf32>) {
  tensor.insert_slice %s into %t[1, -1] [1, 4] [1, 1] : tensor<4xf32> into tensor<2x4xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%s: tensor<f32>, %t: tensor<2x4xf32>) {
  tensor.insert_slice %s into %t[1, 0] [1, 4] [1, 1] : tensor<f32> into tensor<2x4xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%s: tensor<4xf32>, %t: tensor<2x4xf32>) {
  tensor.insert_slice %s into %t[1, 0] [4, 1] [1, 1] : tensor<4xf32> into tensor<2x4xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%s: tensor<4xf32>, %t: tensor<2x4xf32>) {
  tensor.insert_slice %s into %t[4, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<2x4xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%t: tensor<4x4xf32>, %n: index, %x: f32) {
  tensor.pad %t low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
  tensor.yield %x : f32
  } : tensor<4x4xf32> to tensor<7x?xf32>
  return
}
// -----
func.func @f(%t: tensor<4x4xf32>, %x: f8E5M2) {
  tensor.pad %t low[1] high[2, 0] { // error: pad-mismatch
  ^bb0(%i: index, %j: index):
  tensor.yield %x : f8E5M2
  } : tensor<4x4xf32> to tensor<7x?xf32>
  return
}
// -----
func.func @f(%t: tensor<4x4xf32>, %n: index, %x: i1) {
  tensor.pad %t low[1, %n] high[2, 0] { // compiler
  ^bb0(%i: index, %j: index):
  tensor.yield %x : i1 // error: yield-mismatch
  } : tensor<4x4xf32> to tensor<7x?xf32>
  return
}
// -----
func.func @f(%t: tensor<4x4xi8>, %n: index, %x: f32) {
  tensor.pad %t low[1, %n] high[2, 0] { // error: pad-mismatch
  ^bb0(%i: index, %j: index):
  tensor.yield %x : f32
  } : tensor<4x4xi8> to tensor<8x?xf32>
  return
}
// -----
func.func @f(%t: tensor<4x4xf32>, %n: index, %x: f32) {
  tensor.pad %t low[1, %n] high[2, 0] { // error: region-arguments
  ^bb0(%i: i64, %j: i64):
  tensor.yield %x : f32
  } : tensor<4x4xf32> to tensor<7x?xf32>
  return
}
// -----
func.func @f(%t: tensor<8xf32>, %s: tensor<2xf32>) {
  scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<8xf32> {
  scf.forall.in_parallel {
  tensor.parallel_insert_slice %s into %o[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  }
  }
  return
}
// -----
func.func @f(%s: tensor<2xf32>, %o: tensor<8xf32>) {
  tensor.parallel_insert_slice %s into %o[0] [2] [1] : tensor<2xf32> into tensor<8xf32> // error: wrong-parent
  return
}
// -----
func.func @f(%s: tensor<2xf32>) {
  scf.forall (%i) in (4, 2) shared_outs(%o = %t) -> tensor<8xf32> { // error: loop-bounds
  scf.forall.in_parallel {
  tensor.parallel_insert_slice %s into %o[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  }
  }
  return
}
// -----
func.func @f(%s: tensor<2xi8>, %o: tensor<8xi8>) {
  tensor.parallel_insert_slice %s into %o[0] [2] [-1] : tensor<2xi8> into tensor<8xi8> // error: wrong-parent
  return
}
// -----
func.func @f(%s: tensor<2xf32>, %o: tensor<f32>) {
  tensor.parallel_insert_slice %s into %o[0] [2] [1] : tensor<2xf32> into tensor<f32> // error: slice-mismatch
  return
}
// -----
func.func @f(%s: tensor<2xi16>, %o: tensor<8xf32>) {
  tensor.parallel_insert_slice %s into %o[0] [2] [1] : tensor<2xi16> into tensor<8xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%s: tensor<2xi8>, %o: tensor<8xf32>) {
  tensor.parallel_insert_slice %s into %o[0] [0] [1] : tensor<2xi8> into tensor<8xf32> // error: slice-mismatch
  return
}
// -----
func.func @f(%s: tensor<2xf32>, %o: tensor<1xf32>) {
  tensor.parallel_insert_slice %s into %o[0] [2] [1] : tensor<2xf32> into tensor<1xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%s: tensor<2xf32>, %o: tensor<0xf32>) {
  tensor.parallel_insert_slice %s into %o[0] [2] [1] : tensor<2xf32> into tensor<0xf32> // error: out-of-bounds
  return
}
// -----
func.func @f(%t: tensor<*xf32>) {
  tensor.rank %t : tensor<*xf32>
  return
}
// -----
func.func @f(%t: tensor<2x4xf32>, %s: tensor<1xi32>) {
  tensor.reshape %t(%s) : (tensor<2x4xf32>, tensor<1xi32>) -> tensor<8xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>, %s: tensor<?xindex>) {
  tensor.reshape %t(%s) : (tensor<?xf32>, tensor<?xindex>) -> tensor<*xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %s: tensor<1xi32>) {
  tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<8xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%t: tensor<2x4xf32>, %s: tensor<1xi32>) {
  tensor.reshape %t(%s) : (tensor<2x4xf32>, tensor<1xi32>) -> tensor<8xbf16> // error: reshape-mismatch
  return
}
// -----
func.func @f(%t: tensor<2x4xf32>, %s: tensor<0xi32>) {
  tensor.reshape %t(%s) : (tensor<2x4xf32>, tensor<0xi32>) -> tensor<8xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%a0: tensor<2x4xf32>, %a1: tensor<1xi32>) {
  "tensor.reshape"(%a0, %a1) : (tensor<2x4xf32>, tensor<1xi32>) -> tensor<8x1xf32> // error: reshape-mismatch
  return
}
// -----
func.func @f(%s: tensor<3x4xf32>, %t: tensor<4x5xf32>, %i: tensor<3x1xi32>) {
  tensor.scatter %s into %t[%i] scatter_dims([1]) unique : (tensor<3x4xf32>, tensor<4x5xf32>, tensor<3x1xi32>) -> tensor<4x5xf32>
  return
}
// -----
func.func @f(%s: tensor<3x4xf32>, %t: tensor<4x5xf32>, %i: tensor<3x1xi32>) {
  tensor.scatter %s into %t[%i] scatter_dims([]) unique : (tensor<3x4xf32>, tensor<4x5xf32>, tensor<3x1xi32>) -> tensor<4x5xf32> // error: gather-mismatch
  return
}
// -----
func.func @f(%s: tensor<3x4xf32>, %t: tensor<4x5xf32>, %i: tensor<?x1xi32>) {
  tensor.scatter %s into %t[%i] scatter_dims([1]) : (tensor<3x4xf32>, tensor<4x5xf32>, tensor<?x1xi32>) -> tensor<4x5xf32> // error: gather-mismatch
  return
}
// -----
func.func @f(%s: tensor<3x4xf32>, %t: tensor<4x5xf32>, %i: tensor<3x8xi32>) {
  tensor.scatter %s into %t[%i] scatter_dims([1]) unique : (tensor<3x4xf32>, tensor<4x5xf32>, tensor<3x8xi32>) -> tensor<4x5xf32> // error: gather-mismatch
  return
}
// -----
func.func @f(%s: tensor<f32>, %t: tensor<2x4x5xf32>, %i: tensor<3x1xi32>) {
  tensor.scatter %s into %t[%i] scatter_dims([1]) unique : (tensor<f32>, tensor<2x4x5xf32>, tensor<3x1xi32>) -> tensor<4x5xf32> // error: gather-mismatch
  return
}
// -----
func.func @f(%x: f32, %n: index) {
  tensor.splat %x[%n] : tensor<?x4xf32>
  return
}
// -----
func.func @f(%x: f32) {
  tensor.splat %x[] : tensor<?x4xf32> // error: dynamic-size-count
  return
}
// -----
func.func @f(%x: f32, %n: index) {
  tensor.splat %x[%n] : tensor<f32> // error: dynamic-size-count
  return
}
