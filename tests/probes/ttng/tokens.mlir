#smem = #ttg.shared_memory
!a = !ttg.memdesc<128x128xf16, #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>, #smem>
!sum = !ttg.memdesc<128x128xf32, #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>, #ttng.tensor_memory, mutable>
!barrier = !ttg.memdesc<1xi64, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>, #smem, mutable>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !a, %sum: !sum, %bar: !barrier, %on: i1, %off: i1) {
    %0 = ttng.tc_gen5_mma %a, %a, %sum[], %on, %on : !a, !a, !sum
    %1 = ttng.tc_gen5_mma %a, %a, %sum[%0], %on, %on, %bar[%off] {is_async} : !a, !a, !sum, !barrier
    tt.return
  }
}
// -----
#smem = #ttg.shared_memory
!a = !ttg.memdesc<128x128xf16, #ttg.nvmma_shared<{swizzlingByteWidth = 128, elementBitWidth = 16}>, #smem>
!sum = !ttg.memdesc<128x128xf32, #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>, #ttng.tensor_memory, mutable>
!barrier = !ttg.memdesc<1xi64, #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>, #smem, mutable>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !a, %sum: !sum, %bar: !barrier, %on: i1, %off: i32) {
    %0 = ttng.tc_gen5_mma %a, %a, %sum[], %on, %on : !a, !a, !sum
    %1 = ttng.tc_gen5_mma %a, %a, %sum[%0], %on, %on, %bar[%off] {is_async} : !a, !a, !sum, !barrier // error: type-mismatch
    tt.return
  }
}
