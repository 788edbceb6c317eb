#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#same = #ttg.blocked<{order = [0], CGALayout = [], warpsPerCTA = [0x4], threadsPerWarp = [32 : i32], sizePerThread = [1]}>
tt.func private @f(tensor<8xf32, #row>) -> tensor<8xf32, #same>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @g(%x: tensor<8xf32, #row>) -> tensor<8xf32, #same> {
    tt.return %x : tensor<8xf32, #same>
  }
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#wide = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128xf32, #row>) {
    %0 = arith.negf %x : tensor<128xf32, #wide> // error: type-mismatch
    tt.return
  }
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128xf32, #row>) {
    %0 = ttg.convert_layout %x : tensor<128xf32, #row> -> tensor<128xf32, #tile> // error: triton-layout
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>) {
    %0 = ttg.convert_layout %x : tensor<16x16xf32, #tile> -> tensor<16x16xf32, #sh> // error: triton-layout
    tt.return
  }
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#wide = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<96xf32, #row>) {
    %0 = ttg.convert_layout %x : tensor<96xf32, #row> -> tensor<96xf32, #wide> // error: triton-layout
    tt.return
  }
}
// -----
#a = #ttg.blocked<{sizePerThread = [3], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}> // error: triton-layout
// -----
#a = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}> // error: triton-layout
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#a = #ttg.slice<{dim = 2, parent = #tile}> // error: triton-layout
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#a = #ttg.dot_op<{opIdx = 2, parent = #tile}> // error: triton-layout
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#a = #ttg.dot_op<{parent = #tile}> // error: triton-layout
// -----
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#a = #ttg.dot_op<{opIdx = 0, parent = #mma}> // error: triton-layout
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#a = #ttg.dot_op<{opIdx = 0, parent = #tile, kWidth = 2}> // error: triton-layout
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#a = #ttg.dot_op<{opIdx = 0, parent = #sh}> // error: triton-layout
// -----
#a = #ttg.padded_shared<[6:+2] {order = [0], shape = [64]}> // error: triton-layout
// -----
#a = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0, 1]]}> // error: triton-layout
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32} {
  %0 = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32, #row> // error: triton-warps
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32, "ttg.num-ctas" = 2 : i32} {
  %0 = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32, #row> // error: triton-warps
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 8 : i32} {
  tt.func @f() attributes {"ttg.num-warps" = 4 : i32} {
    %0 = tt.make_range {start = 0 : i32, end = 8 : i32} : tensor<8xi32, #row>
    tt.return
  }
}
// -----
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<8x16xi8>) {
    %0 = ttg.fp4_to_fp %x {axis = 1 : i32} : tensor<8x16xi8> -> tensor<8x32xbf16>
    tt.return
  }
}
// -----
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<8x16xi8>) {
    %0 = ttg.fp4_to_fp %x {axis = 0 : i32} : tensor<8x16xi8> -> tensor<8x32xbf16> // error: type-relation
    tt.return
  }
}
// -----
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<8x16xi8>) {
    %0 = ttg.fp4_to_fp %x {axis = 1 : i32} : tensor<8x16xi8> -> tensor<8x32xf32> // error: type-relation
    tt.return
  }
}
