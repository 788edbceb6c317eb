#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: i32) {
    %0 = ttg.warp_specialize(%x)
    default {
      ttg.warp_yield %x : i32
    }
    partition0(%y: i32) num_warps(4) {
      %1 = tt.splat %y : i32 -> tensor<8xi32, #row>
      ttg.warp_return
    } : (i32) -> i32
    tt.return
  }
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: i32) {
    %0 = ttg.warp_specialize(%x)
    default {
      ttg.warp_yield // error: yield-mismatch
    }
    partition0(%y: i32) num_warps(4) {
      %1 = tt.splat %y : i32 -> tensor<8xi32, #row>
      ttg.warp_return
    } : (i32) -> i32
    tt.return
  }
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: i32) {
    %0 = ttg.warp_specialize(%x)
    default {
      ttg.warp_yield %x : i32
    }
    partition0(%y: i32) num_warps(4) {
      %1 = tt.splat %y : i32 -> tensor<8xi32, #row>
      ttg.warp_yield // error: wrong-parent
    } : (i32) -> i32
    tt.return
  }
}
// -----
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: i32) {
    %0 = ttg.warp_specialize(%x) // error: triton-warps
    default {
      ttg.warp_yield %x : i32
    }
    partition0(%y: i32) num_warps(3) {
      ttg.barrier all
      ttg.warp_return
    } : (i32) -> i32
    tt.return
  }
}
// -----
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: i32) {
    %0 = ttg.warp_specialize(%x) // error: region-arguments
    default {
      ttg.warp_yield %x : i32
    }
    partition0(%y: i64) num_warps(4) { // compiler
      ttg.barrier all
      ttg.warp_return
    } : (i32) -> i32
    tt.return
  }
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: i32) {
    %0 = ttg.warp_specialize(%x)
    default {
      ttg.warp_yield %x : i32
    }
    partition0(%y: i32) num_warps(2) {
      %1 = tt.splat %y : i32 -> tensor<8xi32, #row> // error: triton-warps
      ttg.warp_return
    } : (i32) -> i32
    tt.return
  }
}
// -----
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: i32) {
    %0 = ttg.warp_specialize(%x)
    default {
      ttg.warp_yield %x : i32
    }
    partition0(%y: i32) num_warps(4) {
      %1 = arith.addi %x, %y : i32 // error: undefined-value
      ttg.warp_return
    } : (i32) -> i32
    tt.return
  }
}
// -----
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    ttg.warp_specialize() attributes {warpGroupStartIds = array<i64: 4>} // warning: dropped-attribute
    default {
      ttg.warp_yield
    }
    partition0() num_warps(4) {
      ttg.warp_return
    } : () -> ()
    tt.return
  }
}
