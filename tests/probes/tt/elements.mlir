tt.func @f(%p: !tt.ptr<f32>, %x: tensor<8xf32>, %n: tensor<8xi64>) {
  %0 = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<i8>
  %1 = tt.bitcast %x : tensor<8xf32> -> tensor<8xi32>
  %2 = tt.fp_to_fp %x, rounding = rtz : tensor<8xf32> -> tensor<8xf8E5M2>
  %3 = tt.fp_to_fp %2 : tensor<8xf8E5M2> -> tensor<8xf16>
  %4 = tt.int_to_ptr %n : tensor<8xi64> -> tensor<8x!tt.ptr<f32, "global">>
  %5 = tt.addptr %4, %1 : tensor<8x!tt.ptr<f32>>, tensor<8xi32>
  %6 = tt.elementwise_inline_asm "" {constraints = "", packed_element = 4 : i32, pure = true} %x : tensor<8xf32> -> tensor<8xf32>
  tt.return
}
// -----
tt.func @f(%x: f32) {
  %0 = tt.bitcast %x : f32 -> i64 // error: cast-incompatible
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<f32>) {
  %0 = tt.bitcast %p : !tt.ptr<f32> -> i64 // error: cast-incompatible
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<f32>) {
  %0 = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<f32, "constant"> // error: cast-incompatible
  tt.return
}
// -----
tt.func @f(%x: f32) {
  %0 = tt.fp_to_fp %x : f32 -> f16 // error: missing-attribute
  tt.return
}
// -----
tt.func @f(%x: tensor<2xf32>) {
  %0 = tt.elementwise_inline_asm "" {constraints = "", packed_element = 4 : i32, pure = true} %x : tensor<2xf32> -> tensor<2xf32> // error: attribute-constraint
  tt.return
}
// -----
tt.func @f(%x: f32) {
  %0 = tt.splat %x : f32 -> tensor<3x4xf32> // error: triton-tensor-size
  tt.return
}
// -----
tt.func @f(%x: f32) {
  %0 = tt.splat %x : f32 -> tensor<2048x1024xf32> // error: triton-tensor-size
  tt.return
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#wide = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%p: tensor<128x!tt.ptr<f32>, #row>, %i: tensor<128xi32, #wide>) {
    %0 = tt.addptr %p, %i : tensor<128x!tt.ptr<f32>, #row>, tensor<128xi32, #wide> // error: triton-layout
    tt.return
  }
}
// -----
tt.func @f(%p: !tt.ptr<f32>, %x: f32) {
  %0 = tt.addptr %p, %x : !tt.ptr<f32>, f32 // error: type-constraint
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<f32>, %i: i32) {
  %0 = tt.addptr %p %i : !tt.ptr<f32>, i32 // error: syntax
  tt.return
}
// -----
tt.func @f(%p: !tt.ptr<f32>) {
  %0 = tt.addptr %p, %i : !tt.ptr<f32>, i32 // error: undefined-value
  tt.return
}
