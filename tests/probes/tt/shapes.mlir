tt.func @f(%x: tensor<4x8xf32>, %i: tensor<2x8xi32>, %one: tensor<1x1xf32>) {
  %0 = tt.make_range {start = -4 : i32, end = 4 : i32} : tensor<8xi32>
  %1 = tt.expand_dims %0 {axis = 1 : i32} : tensor<8xi32> -> tensor<8x1xi32>
  %2 = tt.broadcast %1 : tensor<8x1xi32> -> tensor<8x4xi32>
  %3 = tt.trans %x {order = array<i32: 1, 0>} : tensor<4x8xf32> -> tensor<8x4xf32>
  %4 = tt.reshape %x allow_reorder : tensor<4x8xf32> -> tensor<32xf32>
  %5 = tt.cat %4, %4 : tensor<32xf32> -> tensor<64xf32>
  %6 = tt.join %4, %4 : tensor<32xf32> -> tensor<32x2xf32>
  %7:2 = tt.split %6 : tensor<32x2xf32> -> tensor<32xf32>
  %8 = tt.gather %x[%i] {axis = 0 : i32} : (tensor<4x8xf32>, tensor<2x8xi32>) -> tensor<2x8xf32>
  %9 = tt.unsplat %one : tensor<1x1xf32>
  %10 = arith.negf %9 : f32
  tt.return
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#wide = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#turned = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [8, 4], warpsPerCTA = [1, 4], order = [0, 1]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#cut = #ttg.slice<{dim = 1, parent = #tile}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>, %r: tensor<128xf32, #row>, %c: tensor<16xf32, #cut>) {
    %0 = tt.trans %x {order = array<i32: 1, 0>} : tensor<16x16xf32, #tile> -> tensor<16x16xf32, #turned>
    %1 = tt.reshape %x : tensor<16x16xf32, #tile> -> tensor<256xf32, #wide>
    %2 = tt.join %r, %r : tensor<128xf32, #row> -> tensor<128x2xf32, #pairs>
    %3:2 = tt.split %2 : tensor<128x2xf32, #pairs> -> tensor<128xf32, #row>
    %4 = tt.expand_dims %c {axis = 1 : i32} : tensor<16xf32, #cut> -> tensor<16x1xf32, #tile>
    %5 = tt.broadcast %4 : tensor<16x1xf32, #tile> -> tensor<16x16xf32, #tile>
    tt.return
  }
}
// -----
tt.func @f(%x: i32) {
  %0 = tt.make_range {start = 0 : i32, end = 16 : i32} : tensor<8xi32> // error: type-relation
  tt.return
}
// -----
tt.func @f(%x: i32) {
  %0 = tt.make_range {start = 8 : i32, end = 0 : i32} : tensor<8xi32> // error: type-relation
  tt.return
}
// -----
tt.func @f(%x: i32) {
  %0 = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi64> // error: type-relation
  tt.return
}
// -----
tt.func @f(%x: tensor<2xf32>) {
  %0 = tt.unsplat %x : tensor<2xf32> // error: type-relation
  tt.return
}
// -----
tt.func @f(%x: tensor<8xf32>) {
  %0 = tt.expand_dims %x {axis = 0 : i32} : tensor<8xf32> -> tensor<8x1xf32> // error: reshape-mismatch
  tt.return
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16xf32, #row>) {
    %0 = tt.expand_dims %x {axis = 1 : i32} : tensor<16xf32, #row> -> tensor<16x1xf32, #tile> // error: triton-layout
    tt.return
  }
}
// -----
tt.func @f(%x: tensor<8xf32>) {
  %0 = tt.broadcast %x : tensor<8xf32> -> tensor<4x8xf32> // error: broadcast-mismatch
  tt.return
}
// -----
tt.func @f(%x: tensor<2x8xf32>) {
  %0 = tt.broadcast %x : tensor<2x8xf32> -> tensor<4x8xf32> // error: broadcast-mismatch
  tt.return
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#turned = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [8, 4], warpsPerCTA = [1, 4], order = [0, 1]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x1xf32, #tile>) {
    %0 = tt.broadcast %x : tensor<16x1xf32, #tile> -> tensor<16x16xf32, #turned> // error: triton-layout
    tt.return
  }
}
// -----
tt.func @f(%x: tensor<8xf32>) {
  %0 = tt.reshape %x : tensor<8xf32> -> tensor<4x4xf32> // error: reshape-mismatch
  tt.return
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>) {
    %0 = tt.reshape %x : tensor<16x16xf32, #tile> -> tensor<256xf32, #row> // error: triton-layout
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>) {
    %0 = tt.reshape %x : tensor<16x16xf32, #tile> -> tensor<256xf32> // error: triton-layout
    tt.return
  }
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = tt.trans %x {order = array<i32: 1, 1>} : tensor<4x8xf32> -> tensor<8x8xf32> // error: transpose-mismatch
  tt.return
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = tt.trans %x {order = array<i32: 1, 0>} : tensor<4x8xf32> -> tensor<4x8xf32> // error: transpose-mismatch
  tt.return
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>) {
    %0 = tt.trans %x {order = array<i32: 1, 0>} : tensor<16x16xf32, #tile> -> tensor<16x16xf32, #tile> // error: triton-layout
    tt.return
  }
}
// -----
tt.func @f(%x: tensor<8xf32>) {
  %0 = tt.cat %x, %x : tensor<8xf32> -> tensor<8xf32> // error: concat-mismatch
  tt.return
}
// -----
tt.func @f(%x: tensor<8xf32>) {
  %0 = tt.join %x, %x : tensor<8xf32> -> tensor<2x8xf32> // error: concat-mismatch
  tt.return
}
// -----
#wide = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128xf32, #wide>) {
    %0 = tt.join %x, %x : tensor<128xf32, #wide> -> tensor<128x2xf32, #pairs> // error: triton-layout
    tt.return
  }
}
// -----
tt.func @f(%x: tensor<8x4xf32>) {
  %0:2 = tt.split %x : tensor<8x4xf32> -> tensor<8xf32> // error: concat-mismatch
  tt.return
}
// -----
tt.func @f(%x: tensor<4x8xf32>, %i: tensor<2x8xi32>) {
  %0 = tt.gather %x[%i] {axis = 1 : i32} : (tensor<4x8xf32>, tensor<2x8xi32>) -> tensor<2x8xf32> // error: gather-mismatch
  tt.return
}
