#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#cols = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>, %p: tensor<16x16x!tt.ptr<f32>, #tile>, %m: tensor<16x16xi1, #tile>, %n: i32, %i: tensor<16x16xi32, #tile>) {
    %0 = ttg.local_alloc : () -> !ttg.memdesc<3x16x16xf32, #sh, #smem, mutable>
    %1 = ttg.memdesc_index %0[%n] : !ttg.memdesc<3x16x16xf32, #sh, #smem, mutable> -> !ttg.memdesc<16x16xf32, #sh, #smem, mutable, 16x16>
    %2 = ttg.async_copy_global_to_local %p, %1 mask %m other %x : tensor<16x16x!tt.ptr<f32>, #tile> -> <16x16xf32, #sh, #smem, mutable>
    %3 = ttg.async_commit_group tokens %2
    %4 = ttg.async_wait %3 {num = 0 : i32}
    ttg.barrier local | global_read
    %5 = ttg.local_load %1 token %4 : !ttg.memdesc<16x16xf32, #sh, #smem, mutable> -> tensor<16x16xf32, #tile>
    ttg.local_store %5, %1 : tensor<16x16xf32, #tile> -> !ttg.memdesc<16x16xf32, #sh, #smem, mutable>
    %6 = ttg.memdesc_subslice %1[8, 0] : !ttg.memdesc<16x16xf32, #sh, #smem, mutable> -> !ttg.memdesc<8x16xf32, #sh, #smem, mutable, 16x16>
    %7 = ttg.memdesc_trans %1 {order = array<i32: 1, 0>} : !ttg.memdesc<16x16xf32, #sh, #smem, mutable> -> !ttg.memdesc<16x16xf32, #cols, #smem, mutable>
    %8 = ttg.local_gather %1[%i] {axis = 0 : i32} : !ttg.memdesc<16x16xf32, #sh, #smem, mutable>, tensor<16x16xi32, #tile> -> tensor<16x16xf32, #tile>
    ttg.local_dealloc %0 : !ttg.memdesc<3x16x16xf32, #sh, #smem, mutable>
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#smem = #ttg.shared_memory
!a = !ttg.memdesc<16x16xf32, #tile, #smem> // error: triton-memory
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
!a = !ttg.memdesc<0x16xf32, #sh, #smem> // error: triton-memory
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
!a = !ttg.memdesc<16x16xf32, #sh, #smem, 256> // error: triton-memory
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
!a = !ttg.memdesc<16x16xf32, #sh, 3> // error: triton-memory
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%n: i32) {
    %0 = ttg.local_alloc : () -> !ttg.memdesc<16x16xf32, #sh, #smem> // error: triton-memory
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>) {
    %0 = ttg.local_alloc %x : (tensor<16x16xf32, #tile>) -> !ttg.memdesc<16x16xf16, #sh, #smem> // error: triton-memory
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<16x32xf32, #sh, #smem>) {
    %0 = ttg.local_load %b : !ttg.memdesc<16x32xf32, #sh, #smem> -> tensor<16x16xf32, #tile> // error: triton-memory
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>, %b: !ttg.memdesc<16x16xf32, #sh, #smem>) {
    ttg.local_store %x, %b : tensor<16x16xf32, #tile> -> !ttg.memdesc<16x16xf32, #sh, #smem> // error: triton-memory
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%p: tensor<16x16x!tt.ptr<f32>, #tile>, %b: !ttg.memdesc<16x16xf32, #sh, #smem>) {
    %0 = ttg.async_copy_global_to_local %p, %b : tensor<16x16x!tt.ptr<f32>, #tile> -> !ttg.memdesc<16x16xf32, #sh, #smem> // error: triton-memory
    tt.return
  }
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<16x16xf32, #sh, #smem>, %i: tensor<16x16xi32, #tile>) {
    %0 = ttg.local_gather %b[%i] {axis = 2 : i32} : !ttg.memdesc<16x16xf32, #sh, #smem>, tensor<16x16xi32, #tile> -> tensor<16x16xf32, #tile> // error: gather-mismatch
    tt.return
  }
}
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<2x16x16xf32, #sh, #smem>, %n: i32) {
    %0 = ttg.memdesc_index %b[%n] : !ttg.memdesc<2x16x16xf32, #sh, #smem> -> !ttg.memdesc<2x16xf32, #sh, #smem> // error: view-mismatch
    tt.return
  }
}
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<2x16x16xf32, #sh, #smem>, %n: i32) {
    %0 = ttg.memdesc_index %b[%n] : !ttg.memdesc<2x16x16xf32, #sh, #smem> -> !ttg.memdesc<16x16xi32, #sh, #smem> // error: view-mismatch
    tt.return
  }
}
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<16x16xf32, #sh, #smem>) {
    %0 = ttg.memdesc_subslice %b[16, 0] : !ttg.memdesc<16x16xf32, #sh, #smem> -> !ttg.memdesc<8x16xf32, #sh, #smem, 16x16> // error: view-mismatch
    tt.return
  }
}
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<16x16xf32, #sh, #smem>) {
    %0 = ttg.memdesc_subslice %b[4, 0] : !ttg.memdesc<16x16xf32, #sh, #smem> -> !ttg.memdesc<8x16xf32, #sh, #smem, 16x16> // error: view-mismatch
    tt.return
  }
}
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<16x16xf32, #sh, #smem>) {
    %0 = ttg.memdesc_subslice %b[8] : !ttg.memdesc<16x16xf32, #sh, #smem> -> !ttg.memdesc<8x16xf32, #sh, #smem, 16x16> // error: view-mismatch
    tt.return
  }
}
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#cols = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<8x16xf32, #sh, #smem>) {
    %0 = ttg.memdesc_trans %b {order = array<i32: 1, 0>} : !ttg.memdesc<8x16xf32, #sh, #smem> -> !ttg.memdesc<8x16xf32, #cols, #smem> // error: view-mismatch
    tt.return
  }
}
// -----
#sh = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<8x16xf32, #sh, #smem>) {
    %0 = ttg.memdesc_reshape %b : !ttg.memdesc<8x16xf32, #sh, #smem> -> !ttg.memdesc<16x16xf32, #sh, #smem> // error: view-mismatch
    tt.return
  }
}
