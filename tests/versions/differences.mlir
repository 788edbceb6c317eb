func.func @f(%a: f32, %m: memref<4xf16>) {
  linalg.fill ins(%a : f32) outs(%m : memref<4xf16>) // error in 22: fill-type-mismatch
  return
}
// -----
// only in 19 20 21
func.func @f(%a: f32, %m: memref<4xindex>) {
  linalg.fill ins(%a : f32) outs(%m : memref<4xindex>) // error in 19 20 21: linalg-element-type // compiler: nowhere
  return
}
// -----
func.func @f(%a: tensor<4xf32>) {
  %0 = linalg.map ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) (%x: f32) { // error in 22: linalg-body
    linalg.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: tensor<4xf32>) {
  %0 = linalg.map ins(%a : tensor<4xf32>) outs(%a : tensor<4xf32>) (%x: f32, %y: f32) { // error in 19 20 21: linalg-body
    linalg.yield %x : f32
  }
  return
}
// -----
// only in 19 20 21
func.func @f(%a: memref<2x3xf32>, %b: memref<4x3xf32>, %c: memref<2x4xf32>) {
  linalg.matmul_transpose_b ins(%a, %b : memref<2x3xf32>, memref<4x3xf32>) outs(%c : memref<2x4xf32>)
  linalg.matmul_transpose_a ins(%a, %b : memref<2x3xf32>, memref<4x3xf32>) outs(%c : memref<2x4xf32>) // error in 19 20 21: linalg-shape
  return
}
// -----
func.func @f(%a: memref<4xi8>, %b: f64, %c: memref<4xf32>) {
  linalg.elemwise_binary {fun = #linalg.binary_fn<mul>} ins(%a, %b : memref<4xi8>, f64) outs(%c : memref<4xf32>) // error in 21 22: unknown-op
  return
}
// -----
// only in 19 20
func.func @f(%a: tensor<7xf32>, %d: tensor<3x4xf32>, %e: tensor<2x4xf32>, %p: f32) {
  %0 = tensor.pack %a padding_value(%p : f32) inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<7xf32> -> tensor<3x4xf32>
  %1 = tensor.pack %a inner_dims_pos = [0] inner_tiles = [4] into %e : tensor<7xf32> -> tensor<2x4xf32> // error in 19 20: linalg-pack
  return
}
// -----
// only in 19 20
func.func @f(%a: tensor<8xf32>, %d: tensor<2x?xf32>) {
  %0 = tensor.pack %a inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<8xf32> -> tensor<2x?xf32> // error in 20: linalg-pack
  return
}
// -----
// only in 21 22
func.func @f(%s: tensor<3x4xf32>, %d: tensor<7xf32>) {
  %0 = linalg.unpack %s inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<3x4xf32> -> tensor<7xf32> // error in 22: linalg-pack
  return
}
// -----
// only in 19 20
func.func @f(%t: tensor<4xf32>) {
  %0 = tensor.extract_slice %t[2] [4] [1] : tensor<4xf32> to tensor<4xf32> // warning: slice-out-of-bounds
  return
}
// -----
// only in 21 22
func.func @f(%t: tensor<4xf32>) {
  %0 = tensor.extract_slice %t[2] [4] [1] : tensor<4xf32> to tensor<4xf32> // error in 21 22: out-of-bounds
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %s: tensor<1xf32>) {
  %0 = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return
}
// -----
func.func private @f(f4E2M1FN) // error in 19: invalid-type
// -----
func.func private @f(vector<2x!llvm.ptr>) // error in 19 20: invalid-type
// -----
func.func @f(%v: vector<4xf32>) {
  %0 = vector.extract %v[-1] : f32 from vector<4xf32> // error in 19: out-of-bounds
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  %0 = vector.shuffle %v, %v [0, -1] : vector<4xf32>, vector<4xf32> // error in 19: out-of-bounds
  return
}
// -----
func.func @f(%v: vector<4xf32>, %x: f32) {
  %0 = vector.insert %x, %v[4] : f32 into vector<4xf32> // error in 19 20 21 22: out-of-bounds
  return
}
// -----
// only in 19 20 21
func.func @f(%v: vector<4x4xf32>, %i: index) {
  %0 = vector.extractelement %v[%i : index] : vector<4x4xf32> // error in 19 20 21: position-mismatch
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %p: f32) {
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(d0) -> (0)>} : memref<4xf32>, vector<4xf32> // error in 19: vector-transfer
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %v: vector<4xf32>) {
  vector.transfer_write %v, %m[%i, %i] : vector<4xf32>, memref<4xf32> // error in 19 20 21 22: index-count
  return
}
// -----
func.func @f(%m: memref<8xf32>, %i: index, %at: vector<4xi32>, %k: vector<4xi1>, %v: vector<4xf32>) {
  %0 = vector.mask %k { vector.gather %m[%i] [%at], %k, %v : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  %0 = vector.load %m[%i] : memref<4xf32>, vector<2x2xf32> // error in 21 22: vector-access
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[symbol(%i)] : memref<4xf32> // error in 21 22: affine-input
  }
  return
}
// -----
llvm.mlir.global external unnamed_addr thread_local @g(1 : i32) : i32 // error in 21 22: syntax
// -----
llvm.func @g(i32)
llvm.func @f(%a: i32) {
  %0 = llvm.add %a, %a overflow<nsw, nuw> : i32
  llvm.call @g(%0) ["tag"()] : (i32) -> () // error in 19: syntax
  llvm.return
}
// -----
llvm.func @f(%a: i32) {
  %0 = llvm.add %a, %a : i64 // error in 19 20 21 22: type-mismatch
  llvm.return
}
// -----
%0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xf32> // error in 22: llvm-constant
// -----
%0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<4xi32> // error in 20 21 22: llvm-constant
// -----
gpu.module @kernels [#nvvm.target] attributes {tuned} {
}
// -----
// only in 19 20
func.func @f(%c: tensor<i1>) {
  %0 = tosa.cond_if %c -> (tensor<i1>) {
    tosa.yield %c : tensor<i1>
  } else {
    tosa.yield %c : tensor<i1>
  }
  return
}
// -----
// only in 19 20
func.func @f(%t: tensor<2x3xf32>) {
  %0 = tosa.reshape %t {new_shape = array<i64: 6>} : (tensor<2x3xf32>) -> tensor<6xf32>
  %1 = tosa.reshape %t {new_shape = array<i64: 5>} : (tensor<2x3xf32>) -> tensor<5xf32> // error in 19 20: tosa-shape
  return
}
// -----
// only in 19
func.func @f(%p: !spirv.ptr<!spirv.array<4xf32>, Function>, %i: i32) {
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<4xf32>, Function>, i32
  %1 = spirv.Load "Function" %0 : f32
  %2 = spirv.GroupNonUniformFAdd "Workgroup" "Reduce" %1 : f32
  %3 = spirv.Load "Function" %0 : i32 // error in 19: type-mismatch
  return
}
// -----
// only in 19 20
func.func @f(%i: index) {
  acc.loop combined(parallel) control(%j : index) = (%i : index) to (%i : index) step (%i : index) {
    acc.yield
  }
  acc.loop control(%j : index) = (%i : index) to (%i : index) step (%i : index) {
    acc.yield
  }
  return
}
// -----
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%op: !transform.any_op) {
    transform.apply_patterns to %op {
      transform.apply_patterns.vector.sink_ops // error in 19 20: unknown-op
    } : !transform.any_op
    transform.yield
  }
}
// -----
llvm.func @f(%x: f32) -> i1 {
  llvm.return %x : f32 // error in 19 20 21 22: return-mismatch
}
// -----
func.func @f() {
  scf.execute_region no_inline { // error in 19 20 21: syntax
    scf.yield
  }
  return
}
