func.func @f(%a: f32, %b: f32) {
  amdgpu.dpp %a %b quad_perm([1 : i32, 0 : i32, 3 : i32, 2 : i32]) : f32
  return
}
// -----
func.func @f(%a: f32, %b: f32) {
  amdgpu.dpp %a %b row_mirror(unit) : f32
  return
}
// -----
func.func @f(%a: i64, %b: i64) {
  amdgpu.dpp %a %b row_shl(1 : i32) : i64
  return
}
// -----
func.func @f(%a: f32, %b: f32) {
  amdgpu.dpp %a %b wave_shl(1 : i32) : f32 // error: hardware-limit
  return
}
// -----
func.func @f(%a: i64, %b: i64) {
  amdgpu.dpp %a %b row_shl(0 : i32) : i64 // error: hardware-limit
  return
}
// -----
func.func @f(%a: f32, %b: f32) {
  amdgpu.dpp %a %b quad_perm([1 : i32, 0 : i32, 6 : i32, 2 : i32]) : f32 // error: hardware-limit
  return
}
// -----
func.func @f(%a: f32, %b: f32) {
  amdgpu.dpp %a %b wave_shl(0 : i32) : f32 // error: hardware-limit
  return
}
// -----
func.func @f(%a0: f64, %a1: f32) {
  "amdgpu.dpp"(%a0, %a1) <{bank_mask = 15 : i32, bound_ctrl = false, kind = #amdgpu<dpp_perm row_mirror>, permArgument, row_mask = 15 : i32}> : (f64, f32) -> f32 // error: type-relation
  return
}
// -----
func.func @f(%m: memref<8xi32>) {
  amdgpu.fat_raw_buffer_cast %m : memref<8xi32> to memref<8xi32, #amdgpu.address_space<fat_raw_buffer>>
  return
}
// -----
func.func @f(%m: memref<2x8xi32, strided<[8, 1], offset: ?>>) {
  amdgpu.fat_raw_buffer_cast %m resetOffset : memref<2x8xi32, strided<[8, 1], offset: ?>> to memref<2x8xi32, #amdgpu.address_space<fat_raw_buffer>>
  return
}
// -----
func.func @f(%m: memref<?x?xi32, strided<[?, 1], offset: 4>>) {
  amdgpu.fat_raw_buffer_cast %m resetOffset : memref<?x?xi32, strided<[?, 1], offset: 4>> to memref<?x?xi32, #amdgpu.address_space<fat_raw_buffer>> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<?x?xi32, strided<[?, 2], offset: 4>>) {
  amdgpu.fat_raw_buffer_cast %m resetOffset : memref<?x?xi32, strided<[?, 2], offset: 4>> to memref<?x?xi32, strided<[?, 2]>, #amdgpu.address_space<fat_raw_buffer>>
  return
}
// -----
func.func @f(%m: memref<8xi32>) {
  amdgpu.fat_raw_buffer_cast %m : memref<8xi32> to memref<8xi32, strided<[2]>> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<2x8xi32, affine_map<(d0, d1) -> (d0, d1, 0)>>) {
  amdgpu.fat_raw_buffer_cast %m resetOffset : memref<2x8xi32, affine_map<(d0, d1) -> (d0, d1, 0)>> to memref<2x8xi32, #amdgpu.address_space<fat_raw_buffer>> // error: view-mismatch
  return
}
// -----
func.func @f(%m: memref<9xi32>) {
  amdgpu.fat_raw_buffer_cast %m : memref<9xi32> to memref<i32, #amdgpu.address_space<fat_raw_buffer>> // error: view-mismatch
  return
}
// -----
func.func @f(%a: memref<8xf16>, %i: index, %b: memref<4x8xf16, 3>) {
  amdgpu.gather_to_lds %a[%i], %b[%i, %i] : vector<2xf16>, memref<8xf16>, memref<4x8xf16, 3>
  return
}
// -----
func.func @f(%a: memref<8xi16>, %i: index, %b: memref<4x8xf16, 3>) {
  amdgpu.gather_to_lds %a[%i], %b[%i, %i] : vector<2xf16>, memref<8xi16>, memref<4x8xf16, 3> // error: type-relation
  return
}
// -----
func.func @f(%a: memref<8xf16>, %i: index, %b: memref<4x8xf16>) {
  amdgpu.gather_to_lds %a[%i], %b[%i, %i] : vector<2xf16>, memref<8xf16>, memref<4x8xf16> // error: memory-space
  return
}
// -----
func.func @f(%a: memref<8xi32>, %i: index, %b: memref<8xi32, 3>) {
  amdgpu.make_dma_base %a[%i], %b[%i] : memref<8xi32>, memref<8xi32, 3> -> !amdgpu.tdm_base<i32>
  return
}
// -----
func.func @f(%a: memref<8xi32, 3>, %i: index, %b: memref<8xi32, 3>) {
  amdgpu.make_dma_base %a[%i], %b[] : memref<8xi32, 3>, memref<8xi32, 3> -> !amdgpu.tdm_base<i32> // error: memory-space
  return
}
// -----
func.func @f(%a0: memref<8xi32>, %a1: index, %a2: memref<8xi16, 3>) {
  "amdgpu.make_dma_base"(%a0, %a1, %a2, %a1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (memref<8xi32>, index, memref<8xi16, 3>, index) -> !amdgpu.tdm_base<i32> // error: type-relation
  return
}
// -----
func.func @f(%a: memref<8xi32>, %i: index, %b: memref<8xi32>) {
  amdgpu.make_dma_base %a[%i], %b[%i] : memref<8xi32>, memref<8xi32> -> !amdgpu.tdm_base<i32> // error: memory-space
  return
}
// -----
func.func @f(%b: !amdgpu.tdm_base<i32>, %m: memref<8xi32, 3>, %i: index) {
  amdgpu.make_dma_descriptor %b globalSize [4, 8] globalStride [8, 1] sharedSize [4, 8] atomicBarrier(%m[%i] : memref<8xi32, 3>) : !amdgpu.tdm_base<i32> -> !amdgpu.tdm_descriptor
  return
}
// -----
func.func @f(%b: !amdgpu.tdm_base<i32>, %m: memref<8xi32, 3>, %i: index) {
  amdgpu.make_dma_descriptor %b globalSize [4, 8] globalStride [8, 4] sharedSize [4, 8] atomicBarrier(%m[%i] : memref<8xi32, 3>) : !amdgpu.tdm_base<i32> -> !amdgpu.tdm_descriptor // error: hardware-limit
  return
}
// -----
func.func @f(%b: !amdgpu.tdm_base<i1>, %m: memref<8xi32, 3>, %i: index) {
  amdgpu.make_dma_descriptor %b globalSize [4, 8] globalStride [8, 1] sharedSize [4, 8] atomicBarrier(%m[%i, %i] : memref<8xi32, 3>) : !amdgpu.tdm_base<i1> -> !amdgpu.tdm_descriptor // error: hardware-limit
  return
}
// -----
func.func @f(%b: !amdgpu.tdm_base<i32>, %m: memref<8xi32, 3>, %i: index) {
  amdgpu.make_dma_descriptor %b globalSize [8, 4] globalStride [8, 1] sharedSize [4] atomicBarrier(%m[%i] : memref<8xi32, 3>) : !amdgpu.tdm_base<i32> -> !amdgpu.tdm_descriptor // error: hardware-limit
  return
}
// -----
func.func @f(%b: !amdgpu.tdm_base<f64>, %m: memref<8xf64>, %i: index) {
  amdgpu.make_dma_descriptor %b globalSize [4, 8] globalStride [8, 1] sharedSize [4, 8] atomicBarrier(%m[%i] : memref<8xf64, 0>) : !amdgpu.tdm_base<f64> -> !amdgpu.tdm_descriptor // error: memory-space
  return
}
// -----
func.func @f(%a: memref<8xi32>, %i: index, %b: memref<8xi32, 3>) {
  amdgpu.make_gather_dma_base %a[%i], %b[%i] : memref<8xi32>, memref<8xi32, 3> -> !amdgpu.tdm_gather_base<i32, i16>
  return
}
// -----
func.func @f(%a0: memref<8xi32, 3>, %a1: index, %a2: memref<8xi32, 3>) {
  "amdgpu.make_gather_dma_base"(%a0, %a1, %a2, %a1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (memref<8xi32, 3>, index, memref<8xi32, 3>, index) -> !amdgpu.tdm_gather_base<i32, i16> // error: memory-space
  return
}
// -----
func.func @f(%a: memref<8xi32>, %i: index, %b: memref<8xi32, 3>) {
  amdgpu.make_gather_dma_base %a[%i], %b[%i] : memref<8xi32>, memref<8xi32, 3> -> !amdgpu.tdm_gather_base<i32, i8> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: memref<8xf4E2M1FN>, %a1: index, %a2: memref<8xi32, 3>) {
  "amdgpu.make_gather_dma_base"(%a0, %a1, %a2, %a1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (memref<8xf4E2M1FN>, index, memref<8xi32, 3>, index) -> !amdgpu.tdm_gather_base<i32, i16> // error: type-relation
  return
}
// -----
func.func @f(%a: memref<8xi32>, %i: index, %b: memref<8xi32>) {
  amdgpu.make_gather_dma_base %a[%i], %b[%i] : memref<8xi32>, memref<8xi32> -> !amdgpu.tdm_gather_base<i32, i16> // error: memory-space
  return
}
// -----
func.func @f(%b: !amdgpu.tdm_gather_base<i32, i32>, %v: vector<8xi32>) {
  amdgpu.make_gather_dma_descriptor %b[%v] globalSize [4, 8] globalStride [8, 1] sharedSize [4, 8] : !amdgpu.tdm_gather_base<i32, i32>, vector<8xi32> -> !amdgpu.tdm_descriptor
  return
}
// -----
func.func @f(%b: !amdgpu.tdm_gather_base<i32, i32>, %v: vector<8xi32>) {
  amdgpu.make_gather_dma_descriptor %b[%v] globalSize [4, 8] globalStride [1, 8] sharedSize [4, 8] : !amdgpu.tdm_gather_base<i32, i32>, vector<8xi32> -> !amdgpu.tdm_descriptor // error: hardware-limit
  return
}
// -----
func.func @f(%b: !amdgpu.tdm_gather_base<i32, f32>, %v: vector<8x1xi32>) { // compiler
  amdgpu.make_gather_dma_descriptor %b[%v] globalSize [4, 8] globalStride [8, 1] sharedSize [4, 16] : !amdgpu.tdm_gather_base<i32, f32>, vector<8x1xi32> -> !amdgpu.tdm_descriptor // error: hardware-limit
  return
}
// -----
func.func @f(%a0: !amdgpu.tdm_gather_base<i32, i32>, %a1: vector<8xi32>) {
  "amdgpu.make_gather_dma_descriptor"(%a0, %a1) <{global_static_sizes = array<i64: 4>, global_static_strides = array<i64: 8, 1>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0>, shared_static_sizes = array<i64: 4>}> : (!amdgpu.tdm_gather_base<i32, i32>, vector<8xi32>) -> !amdgpu.tdm_descriptor // error: hardware-limit
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: vector<4xi32>) {
  amdgpu.mfma 16x16x16 %a * %b + %c blgp = none : i32, i32, vector<4xi32>
  return
}
// -----
func.func @f(%a: vector<8xf8E4M3FN>, %b: vector<8xf8E5M2>, %c: vector<4xf32>) {
  amdgpu.mfma 16x16x32 %a * %b + %c blgp = none : vector<8xf8E4M3FN>, vector<8xf8E5M2>, vector<4xf32>
  return
}
// -----
func.func @f(%a: f64, %b: f64, %c: vector<4xf64>) {
  amdgpu.mfma 16x16x4 %a * %b + %c {negateA} blgp = none : f64, f64, vector<4xf64>
  return
}
// -----
func.func @f(%a: f32, %b: f32, %c: vector<32xf32>) {
  amdgpu.mfma 32x32x1 %a * %b + %c {blocks = 2 : i32, cbsz = 1 : i32, abid = 1 : i32} blgp = none : f32, f32, vector<32xf32>
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: vector<4xi32>) {
  amdgpu.mfma 4x16x16 %a * %b + %c blgp = none : i32, i32, vector<4xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: vector<4xi32>) {
  amdgpu.mfma 16x4x16 %a * %b + %c blgp = none : i32, i32, vector<4xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: f32, %b: f32, %c: vector<32xf32>) {
  amdgpu.mfma 32x32x1 %a * %b + %c {blocks = 2 : i32, cbsz = 0 : i32, abid = 1 : i32} blgp = none : f32, f32, vector<32xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<8xf8E4M3FN>, %b: vector<8xi8>, %c: vector<4xf32>) {
  amdgpu.mfma 16x16x32 %a * %b + %c blgp = none : vector<8xf8E4M3FN>, vector<8xi8>, vector<4xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: i32, %b: i64, %c: vector<4xi32>) {
  amdgpu.mfma 16x16x16 %a * %b + %c blgp = none : i32, i64, vector<4xi32> // error: hardware-limit
  return
}
// -----
func.func @f(%a0: i32, %a1: i32, %a2: vector<[4]xi32>) {
  "amdgpu.mfma"(%a0, %a1, %a2) <{abid = 0 : i32, blgp = #amdgpu<mfma_perm_b none>, blocks = 1 : i32, cbsz = 0 : i32, k = 16 : i32, m = 16 : i32, n = 16 : i32}> : (i32, i32, vector<[4]xi32>) -> vector<4xi32> // error: type-relation
  return
}
// -----
func.func @f(%a: f32, %b: f32, %v: vector<4xf8E4M3FN>) {
  amdgpu.packed_trunc_2xfp8 %a, %b into %v[word 0] : f32 to vector<4xf8E4M3FN> into vector<4xf8E4M3FN>
  return
}
// -----
func.func @f(%a: f32) {
  amdgpu.permlane_swap %a 16 : f32
  return
}
// -----
func.func @f(%a: f32) {
  amdgpu.permlane_swap %a 4 : f32 // error: hardware-limit
  return
}
// -----
func.func @f(%a0: f32) {
  "amdgpu.permlane_swap"(%a0) <{bound_ctrl = false, fetch_inactive = false, row_length = 16 : i32}> : (f32) -> bf16 // error: type-relation
  return
}
// -----
func.func @f(%x: f32, %m: memref<8xf32>, %i: i32) {
  amdgpu.raw_buffer_atomic_fadd %x -> %m[%i] : f32 -> memref<8xf32>, i32
  return
}
// -----
func.func @f(%a0: f32, %a1: memref<8xf32>, %a2: i32) {
  "amdgpu.raw_buffer_atomic_fadd"(%a0, %a1, %a2) <{boundsCheck = true, operandSegmentSizes = array<i32: 1, 1, 0, 1>}> : (f32, memref<8xf32>, i32) -> () // error: index-count
  return
}
// -----
func.func @f(%x: f32, %m: memref<f32>, %i: i32) {
  amdgpu.raw_buffer_atomic_fadd %x -> %m[%i] : f32 -> memref<f32>, i32 // error: index-count
  return
}
// -----
func.func @f(%x: f32, %m: memref<8xf32, 3>, %i: i32) {
  amdgpu.raw_buffer_atomic_fadd %x -> %m[%i] : f32 -> memref<8xf32, 3>, i32 // error: memory-space
  return
}
// -----
func.func @f(%a0: f32, %a1: memref<8xi8>, %a2: i32) {
  "amdgpu.raw_buffer_atomic_fadd"(%a0, %a1, %a2) <{boundsCheck = true, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (f32, memref<8xi8>, i32) -> () // error: type-relation
  return
}
// -----
func.func @f(%m: memref<4x8xf32, 1>, %i: i32) {
  amdgpu.raw_buffer_load %m[%i, %i] : memref<4x8xf32, 1>, i32, i32 -> f32
  return
}
// -----
func.func @f(%a0: memref<4xf32, 1>, %a1: i32) {
  "amdgpu.raw_buffer_load"(%a0, %a1, %a1) <{boundsCheck = true, operandSegmentSizes = array<i32: 1, 2, 0>}> : (memref<4xf32, 1>, i32, i32) -> f32 // error: index-count
  return
}
// -----
func.func @f(%m: memref<4x8x1xf32, 1>, %i: i32) {
  amdgpu.raw_buffer_load %m[%i, %i] : memref<4x8x1xf32, 1>, i32, i32 -> f32 // error: index-count
  return
}
// -----
func.func @f(%m: memref<4x8xf32, 2>, %i: i32) {
  amdgpu.raw_buffer_load %m[%i, %i] : memref<4x8xf32, 2>, i32, i32 -> f32 // error: memory-space
  return
}
// -----
func.func @f(%m: memref<4x8xi16, 1>, %i: i32) {
  amdgpu.raw_buffer_load %m[%i, %i] : memref<4x8xi16, 1>, i32, i32 -> f32 // error: type-relation
  return
}
// -----
func.func @f(%v: vector<8xf8E4M3FN>, %s: vector<4xf8E8M0FNU>) {
  amdgpu.scaled_ext_packed_matrix %v scale(%s) blockSize(16) firstScaleLane(16) firstScaleByte(2) : vector<8xf8E4M3FN>, vector<4xf8E8M0FNU> -> vector<8xf32>
  return
}
// -----
func.func @f(%v: vector<8xf4E2M1FN>, %s: vector<4xf8E8M0FNU>) {
  amdgpu.scaled_ext_packed_matrix %v scale(%s) blockSize(32) firstScaleLane(0) firstScaleByte(2) : vector<8xf4E2M1FN>, vector<4xf8E8M0FNU> -> vector<8xf32>
  return
}
// -----
func.func @f(%a: vector<64xf4E2M1FN>, %b: vector<64xf4E2M1FN>, %c: vector<8xf32>, %s: vector<4xf8E8M0FNU>, %t: vector<4xf8E4M3FN>) {
  amdgpu.scaled_wmma 16x16x128 (%s * %a) * (%t * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 0 : i32} : vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<8xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<64xf8E4M3FN>, %b: vector<64xf4E2M1FN>, %c: vector<8xf32>, %s: vector<4xf8E8M0FNU>, %t: vector<4xf8E4M3FN>) {
  amdgpu.scaled_wmma 16x16x128 (%s * %a) * (%t * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E4M3FN>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<8xf32>
  return
}
// -----
func.func @f(%a: vector<128xf4E2M1FN>, %b: vector<64xf4E2M1FN>, %c: vector<16xf32>, %s: vector<4xf8E4M3FN>, %t: vector<4xf8E4M3FN>) {
  amdgpu.scaled_wmma 32x16x128 (%s * %a) * (%t * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 0 : i32} : vector<4xf8E4M3FN>, vector<128xf4E2M1FN>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<16xf32>
  return
}
// -----
func.func @f(%a: vector<64xf8E4M3FN>, %b: vector<64xf4E2M1FN>, %c: vector<16xf32>, %s: vector<4xf8E8M0FNU>, %t: vector<4xf8E4M3FN>) {
  amdgpu.scaled_wmma 16x16x128 (%s * %a) * (%t * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E4M3FN>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<16xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<128xf4E2M1FN>, %b: vector<128xf4E2M1FN>, %c: vector<16xf32>, %s: vector<4xf8E4M3FN>, %t: vector<4xf8E4M3FN>) {
  amdgpu.scaled_wmma 32x16x128 (%s * %a) * (%t * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 0 : i32} : vector<4xf8E4M3FN>, vector<128xf4E2M1FN>, vector<4xf8E4M3FN>, vector<128xf4E2M1FN>, vector<16xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<64xf4E2M1FN>, %b: vector<64xf4E2M1FN>, %c: vector<8xf32>, %s: vector<8xf8E8M0FNU>, %t: vector<4xf8E4M3FN>) {
  amdgpu.scaled_wmma 16x16x128 (%s * %a) * (%t * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 0 : i32} : vector<8xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<8xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %j: vector<4xi8>) {
  amdgpu.sparse_mfma 16x16x32 %a * %b + %c sparse(%j : vector<4xi8>) {abid = 3 : i32, cbsz = 1 : i32} : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<8xf8E4M3FN>, %b: vector<16xf8E5M2>, %c: vector<4xf32>, %j: vector<2xi16>) {
  amdgpu.sparse_mfma 16x16x64 %a * %b + %c sparse(%j : vector<2xi16>) : vector<8xf8E4M3FN>, vector<16xf8E5M2>, vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<16xf8E4M3FN>, %b: vector<16xf8E5M2>, %c: vector<4xf32>, %j: vector<2xi16>) {
  amdgpu.sparse_mfma 16x16x64 %a * %b + %c sparse(%j : vector<2xi16>) : vector<16xf8E4M3FN>, vector<16xf8E5M2>, vector<4xf32> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8x8xf16, 3>, %i: index) {
  amdgpu.transpose_load %m[%i, %i] : memref<8x8xf16, 3> -> vector<4xf16>
  return
}
// -----
func.func @f(%m: memref<4x8xf16, 3>, %i: index) {
  amdgpu.transpose_load %m[%i, %i] : memref<4x8xf16, 3> -> vector<1xf16> // error: hardware-limit
  return
}
// -----
func.func @f(%m: memref<8x8xf16>, %i: index) {
  amdgpu.transpose_load %m[%i, %i] : memref<8x8xf16> -> vector<4xf16> // error: memory-space
  return
}
// -----
func.func @f(%a: vector<16xf16>, %b: vector<16xf16>, %c: vector<8xf32>) {
  amdgpu.wmma 16x16x16 %a * %b + %c : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}
// -----
func.func @f(%a: vector<8xf8E4M3FN>, %b: vector<8xf8E5M2>, %c: vector<8xf32>) {
  amdgpu.wmma 16x16x16 %a * %b + %c : vector<8xf8E4M3FN>, vector<8xf8E5M2>, vector<8xf32>
  return
}
// -----
func.func @f(%a: vector<8xi8>, %b: vector<8xi8>, %c: vector<8xi32>) {
  amdgpu.wmma 16x16x16 %a * %b + %c {clamp} : vector<8xi8>, vector<8xi8>, vector<8xi32>
  return
}
// -----
func.func @f(%a: vector<4xi8>, %b: vector<8xi8>, %c: vector<8xi32>) {
  amdgpu.wmma 16x16x16 %a * %b + %c {clamp} : vector<4xi8>, vector<8xi8>, vector<8xi32> // error: hardware-limit
  return
}
