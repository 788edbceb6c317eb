tt.func @f(%p: tensor<8x!tt.ptr<f32>>, %m: tensor<8xi1>, %x: tensor<8xf32>, %q: !tt.ptr<f32>) {
  %0 = tt.load %p, %m, %x : tensor<8x!tt.ptr<f32>>
  tt.store %p, %0, %m : tensor<8x!tt.ptr<f32>>
  %1 = tt.atomic_rmw fadd, acq_rel, gpu, %p, %x, %m : (tensor<8x!tt.ptr<f32>>, tensor<8xf32>, tensor<8xi1>) -> tensor<8xf32>
  %2 = tt.atomic_load acquire, gpu, %q : (!tt.ptr<f32>) -> f32
  tt.atomic_store release, gpu, %q, %2 : !tt.ptr<f32>
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<i16>, %n: i32, %s: i64, %rows: tensor<8xi32>) {
  %0 = tt.make_tensor_descriptor %p, [%n, %n], [%s, %s] : <i16>, <1x32xsi16>
  %1 = tt.descriptor_load %0[%n, %n] : !tt.tensordesc<1x32xsi16> -> tensor<32xi16>
  %2 = tt.descriptor_gather %0[%rows, %n] : (!tt.tensordesc<1x32xsi16>, tensor<8xi32>, i32) -> tensor<8x32xi16>
  tt.return
}
// -----
tt.func @f(%p: tensor<8x!tt.ptr<f32>>, %x: tensor<8xf16>) {
  tt.store %p, %x : tensor<8x!tt.ptr<f32>> // error: type-mismatch
  tt.return
}
// -----
tt.func @f(%p: tensor<8x!tt.ptr<f32>>, %m: i1) {
  %0 = tt.load %p, %m : tensor<8x!tt.ptr<f32>> // error: type-mismatch
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<f32>) {
  %0 = tt.load %p : !tt.ptr<f32>
  %1 = arith.addi %0, %0 : i32 // error: type-mismatch
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<f32>) {
  %0 = "tt.load"(%p) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (!tt.ptr<f32>) -> f16 // error: triton-memory
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<f32>, %x: i32) {
  %0 = tt.atomic_rmw add, relaxed, gpu, %p, %x : (!tt.ptr<f32>, i32) -> i32 // error: triton-memory
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<f32>) {
  %0 = tt.atomic_load release, gpu, %p : (!tt.ptr<f32>) -> f32 // error: attribute-constraint
  tt.return
}
// -----
tt.func @f(%d: !tt.tensordesc<8x8xf16>, %i: i32, %x: tensor<8x4xf16>) {
  tt.descriptor_store %d[%i, %i], %x : !tt.tensordesc<8x8xf16>, tensor<8x4xf16> // error: triton-memory
  tt.return
}
// -----
tt.func @f(%d: !tt.tensordesc<2x32xf16>, %i: i32, %rows: tensor<8xi32>) {
  %0 = tt.descriptor_gather %d[%rows, %i] : (!tt.tensordesc<2x32xf16>, tensor<8xi32>, i32) -> tensor<8x32xf16> // error: triton-memory
  tt.return
}
// -----
tt.func @f(%d: !tt.tensordesc<1x32xf16>, %i: i32, %rows: tensor<16xi32>) {
  %0 = tt.descriptor_gather %d[%rows, %i] : (!tt.tensordesc<1x32xf16>, tensor<16xi32>, i32) -> tensor<8x32xf16> // error: triton-memory
  tt.return
}
