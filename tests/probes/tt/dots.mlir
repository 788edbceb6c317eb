tt.func @f(%a: tensor<2x16x32xf16>, %b: tensor<2x32x8xf16>, %c: tensor<2x16x8xf32>) {
  %0 = tt.dot %a, %b, %c, inputPrecision = tf32 : tensor<2x16x32xf16> * tensor<2x32x8xf16> -> tensor<2x16x8xf32>
  tt.return
}
// -----
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#left = #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>
#right = #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<32x32xf16, #left>, %b: tensor<32x32xf16, #right>, %c: tensor<32x32xf32, #mma>) {
    %0 = tt.dot %a, %b, %c : tensor<32x32xf16, #left> * tensor<32x32xf16, #right> -> tensor<32x32xf32, #mma>
    tt.return
  }
}
// -----
tt.func @f(%a: tensor<16x32xi8>, %s: tensor<16x2xi8>, %b: tensor<64x8xbf16>, %c: tensor<16x8xf32>) {
  %0 = tt.dot_scaled %a scale %s, %b, %c lhs = e2m1 rhs = bf16 {fastMath = false} : tensor<16x32xi8>, tensor<16x2xi8> * tensor<64x8xbf16> -> tensor<16x8xf32>
  tt.return
}
// -----
tt.func @f(%a: tensor<16x32xi8>, %s: tensor<16x8xi8>, %b: tensor<64x8xbf16>, %c: tensor<16x8xf32>) {
  %0 = tt.dot_scaled %a scale %s, %b, %c lhs = e2m1 rhs = bf16 {fastMath = false} : tensor<16x32xi8>, tensor<16x8xi8> * tensor<64x8xbf16> -> tensor<16x8xf32> // error: triton-dot
  tt.return
}
// -----
tt.func @f(%a: tensor<16x32xi8>, %b: tensor<64x8xbf16>, %c: tensor<16x8xf32>) {
  %0 = tt.dot_scaled %a, %b, %c lhs = e4m3 rhs = bf16 {fastMath = false} : tensor<16x32xi8> * tensor<64x8xbf16> -> tensor<16x8xf32> // error: triton-dot
  tt.return
}
// -----
tt.func @f(%a: tensor<16x32xf16>, %b: tensor<32x8xf16>, %c: tensor<8x16xf32>) {
  %0 = tt.dot %a, %b, %c : tensor<16x32xf16> * tensor<32x8xf16> -> tensor<8x16xf32> // error: triton-dot
  tt.return
}
// -----
tt.func @f(%a: tensor<16xf16>) {
  %0 = tt.dot %a, %a, %a : tensor<16xf16> * tensor<16xf16> -> tensor<16xf16> // error: triton-dot
  tt.return
}
// -----
tt.func @f(%a: tensor<16x16xf16>, %c: tensor<16x16xf32>) {
  %0 = tt.dot %a, %c, %c : tensor<16x16xf16> * tensor<16x16xf32> -> tensor<16x16xf32> // error: triton-dot
  tt.return
}
// -----
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#left = #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<32x32xf16, #left>, %c: tensor<32x32xf32, #mma>) {
    %0 = tt.dot %a, %a, %c : tensor<32x32xf16, #left> * tensor<32x32xf16, #left> -> tensor<32x32xf32, #mma> // error: triton-layout
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#left = #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>
#right = #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<32x32xf16, #left>, %b: tensor<32x32xf16, #right>, %c: tensor<32x32xf32, #tile>) {
    %0 = tt.dot %a, %b, %c : tensor<32x32xf16, #left> * tensor<32x32xf16, #right> -> tensor<32x32xf32, #tile> // error: triton-layout
    tt.return
  }
}
