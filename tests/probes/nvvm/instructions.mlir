func.func @f(%v2f16: vector<2xf16>) {
  %r = nvvm.convert.f16x2.to.f8x2 %v2f16 : vector<2xf16> -> i16 (f8E5M2)
  return
}
// -----
func.func @f(%v2f16: vector<2xf16>) {
  %r = nvvm.convert.f16x2.to.f8x2 %v2f16 : vector<2xf16> -> i16 (f8E8M0FNU) // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rz>} : i16 (f8E8M0FNU)
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>} : i16 (f8E8M0FNU) // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rz>, relu = true} : i16 (f8E8M0FNU) // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E5M2)
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.f32x2.to.f8x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>} : i16 (f8E5M2) // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.float.to.tf32 %f32 {rnd = #nvvm.fp_rnd_mode<rz>, relu = true}
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.float.to.tf32 %f32 {rnd = #nvvm.fp_rnd_mode<rna>, relu = true} // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.float.to.tf32 %f32 {rnd = #nvvm.fp_rnd_mode<rm>, relu = true} // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%f32: f32, %i32: i32) {
  %r = nvvm.convert.f32x2.to.f16x2 %f32, %f32, %i32 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  return
}
// -----
func.func @f(%f32: f32) {
  %r = nvvm.convert.f32x2.to.f16x2 %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%i128: i128) {
  %r = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %i128 : i1
  return
}
// -----
func.func @f(%i128: i128) {
  %r = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %i128 : i32 // error: nvvm-intrinsic
  return
}
// -----
func.func @f() {
  nvvm.pmevent id = 15
  return
}
// -----
func.func @f() {
  nvvm.pmevent id = 16 // error: nvvm-intrinsic
  return
}
// -----
func.func @f() {
  nvvm.pmevent id = 1 mask = 1 // error: nvvm-intrinsic
  return
}
// -----
func.func @f() {
  %r = nvvm.read.ptx.sreg.tid.x range <i32, 4, 8> : i32
  return
}
// -----
func.func @f() {
  %r = nvvm.read.ptx.sreg.tid.x range <i32, 4, 4> : i32 // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32, %i16: i16) {
  nvvm.cp.async.bulk.tensor.prefetch %p0, box[%i32, %i32, %i32] im2col[%i16] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32, %i16: i16) {
  nvvm.cp.async.bulk.tensor.prefetch %p0, box[%i32, %i32] im2col[%i16] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32, %i16: i16) {
  nvvm.cp.async.bulk.tensor.prefetch %p0, box[%i32, %i32, %i32, %i32] im2col[%i16] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %p3: !llvm.ptr<3>, %i32: i32, %i1: i1) {
  nvvm.cp.async.bulk.tensor.global.shared.cta %p0, %p3, box[%i32], predicate = %i1 : !llvm.ptr, !llvm.ptr<3>
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %p3: !llvm.ptr<3>, %i32: i32, %i64: i64, %i1: i1) {
  nvvm.cp.async.bulk.tensor.global.shared.cta %p0, %p3, box[%i32] l2_cache_hint = %i64, predicate = %i1 : !llvm.ptr, !llvm.ptr<3> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p3: !llvm.ptr<3>, %p0: !llvm.ptr, %i32: i32) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p3, %p0, %p3, box[%i32] {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  return
}
// -----
func.func @f(%p3: !llvm.ptr<3>, %p0: !llvm.ptr, %i32: i32) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p3, %p0, %p3, box[%i32] {isCTAOnly = false} : !llvm.ptr<3>, !llvm.ptr // error: memory-space
  return
}
// -----
func.func @f(%p3: !llvm.ptr<3>, %p1: !llvm.ptr<1>, %i32: i32) {
  nvvm.cp.async.bulk.shared.cluster.global %p3, %p1, %p3, %i32 : !llvm.ptr<3>, !llvm.ptr<1>
  return
}
// -----
func.func @f(%p3: !llvm.ptr<3>, %p1: !llvm.ptr<1>, %i32: i32, %i16: i16) {
  nvvm.cp.async.bulk.shared.cluster.global %p3, %p1, %p3, %i32 multicast_mask = %i16 : !llvm.ptr<3>, !llvm.ptr<1> // error: memory-space
  return
}
// -----
func.func @f(%p3: !llvm.ptr<3>, %i32: i32) {
  nvvm.mbarrier.expect_tx %p3, %i32 {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3>, i32
  return
}
// -----
func.func @f(%p3: !llvm.ptr<3>, %i32: i32) {
  nvvm.mbarrier.expect_tx %p3, %i32 {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<3>, i32 // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p7: !llvm.ptr<7>) {
  nvvm.mbarrier.arrive %p7 : !llvm.ptr<7>
  return
}
// -----
func.func @f(%p7: !llvm.ptr<7>) {
  nvvm.mbarrier.arrive %p7 : !llvm.ptr<7> -> i64 // error: memory-space
  return
}
// -----
func.func @f() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async>}
  return
}
// -----
func.func @f() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>} // error: nvvm-intrinsic
  return
}
// -----
func.func @f() {
  nvvm.fence.proxy.release #nvvm.mem_scope<cta> to_proxy = #nvvm.proxy_kind<tensormap>
  return
}
// -----
func.func @f() {
  nvvm.fence.proxy.release #nvvm.mem_scope<cta> to_proxy = #nvvm.proxy_kind<async> // error: nvvm-intrinsic
  return
}
// -----
func.func @f() {
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  return
}
// -----
func.func @f() {
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<weak>} // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>) {
  nvvm.prefetch level = L2, evict_priority = evict_last, %p1 : !llvm.ptr<1>
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>) {
  nvvm.prefetch level = L1, evict_priority = evict_last, %p1 : !llvm.ptr<1> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p1: !llvm.ptr<1>) {
  nvvm.prefetch tensormap, evict_priority = evict_last, %p1 : !llvm.ptr<1> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>, %i64: i64) {
  nvvm.tcgen05.cp %p6, %i64 {shape = #nvvm.tcgen05_cp_shape<shape_4x256b>}
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>, %i64: i64) {
  nvvm.tcgen05.cp %p6, %i64 {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>} // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>) {
  %r = nvvm.tcgen05.ld %p6 {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<2xi32>
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>) {
  %r = nvvm.tcgen05.ld %p6 {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>) {
  %r = nvvm.tcgen05.ld %p6 {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1, %v4i32: vector<4xi32>) {
  nvvm.tcgen05.mma %p6, %i64, %i64, %i32, %i1 mask = %v4i32 {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, vector<4xi32>)
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1, %v4i32: vector<4xi32>) {
  nvvm.tcgen05.mma %p6, %i64, %i64, %i32, %i1 mask = %v4i32 {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_2>} : (!llvm.ptr<6>, i64, i64, i32, i1, vector<4xi32>) // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1, %v4i32: vector<4xi32>) {
  nvvm.tcgen05.mma %p6, %i64, %i64, %i32, %i1 mask = %v4i32 {kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>, aShift} : (!llvm.ptr<6>, i64, i64, i32, i1, vector<4xi32>) // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  nvvm.tcgen05.mma.block_scale %p6, %i64, %i64, %i32, %i1, %p6, %p6 {kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  return
}
// -----
func.func @f(%p6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  nvvm.tcgen05.mma.block_scale %p6, %i64, %i64, %i32, %i1, %p6, %p6 {kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>) // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%i64: i64) {
  %s = llvm.mlir.undef : !llvm.struct<(f32, f32, f32, f32)>
  %r = nvvm.wgmma.mma_async %i64, %i64, %s, #nvvm.shape<m = 64, n = 8, k = 8>, D [<f32>, <one>], A [<tf32>, <one>, <row>], B [<tf32>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
func.func @f(%i64: i64) {
  %s = llvm.mlir.undef : !llvm.struct<(f32, f32, f32, f32)>
  %r = nvvm.wgmma.mma_async %i64, %i64, %s, #nvvm.shape<m = 64, n = 8, k = 16>, D [<f32>, <one>], A [<tf32>, <one>, <row>], B [<tf32>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%i64: i64) {
  %s = llvm.mlir.undef : !llvm.struct<(f32, f32, f32, f32)>
  %r = nvvm.wgmma.mma_async %i64, %i64, %s, #nvvm.shape<m = 64, n = 16, k = 8>, D [<f32>, <one>], A [<tf32>, <one>, <row>], B [<tf32>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%i64: i64) {
  %s = llvm.mlir.undef : !llvm.struct<(f32, f32, f32, f32)>
  %r = nvvm.wgmma.mma_async %i64, %i64, %s, #nvvm.shape<m = 64, n = 8, k = 8>, D [<f32>, <one>], A [<tf32>, <one>, <col>], B [<tf32>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p3: !llvm.ptr<3>, %i32: i32) {
  nvvm.stmatrix %p3, %i32 {layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32
  return
}
// -----
func.func @f(%p3: !llvm.ptr<3>, %i32: i32) {
  nvvm.stmatrix %p3, %i32 {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32 // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  %r = nvvm.wmma.load %p0, %i32 {m = 16 : i32, n = 16 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<c>} : (!llvm.ptr) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  return
}
// -----
func.func @f(%p0: !llvm.ptr, %i32: i32) {
  %r = nvvm.wmma.load %p0, %i32 {m = 16 : i32, n = 16 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<a>} : (!llvm.ptr) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%f64: f64) {
  %r = nvvm.mma.sync A[%f64] B[%f64] C[%f64, %f64] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}
// -----
func.func @f(%f64: f64) {
  %r = nvvm.mma.sync A[%f64] B[%f64] C[%f64, %f64] {layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%f64: f64) {
  %r = nvvm.mma.sync A[%f64] B[%f64] C[%f64, %f64] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 8>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%v2f16: vector<2xf16>, %i32: i32) {
  %r = nvvm.mma.sp.sync A[%v2f16, %v2f16] B[%v2f16, %v2f16] C[%v2f16, %v2f16] sparseMetadata[%i32] selector[%i32] {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}
// -----
func.func @f(%v2f16: vector<2xf16>, %i32: i32) {
  %r = nvvm.mma.sp.sync A[%v2f16, %v2f16] B[%v2f16, %v2f16] C[%v2f16, %v2f16] sparseMetadata[%i32] selector[%i32] {shape = #nvvm.shape<m = 16, n = 8, k = 32>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  %r = nvvm.mma.block_scale A[%i32] B[%i32] C[%f32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {shape = #nvvm.shape<m = 16, n = 8, k = 32>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}
// -----
func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  %r = nvvm.mma.block_scale A[%i32] B[%i32] C[%f32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {shape = #nvvm.shape<m = 16, n = 8, k = 32>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (i32, i32, f32) -> !llvm.struct<(f32)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  %r = nvvm.mma.sp.block_scale A[%i32] B[%i32] C[%f32] sparseMetadata[%i32] selector[%i32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {shape = #nvvm.shape<m = 16, n = 8, k = 64>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}
// -----
func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  %r = nvvm.mma.sp.block_scale A[%i32] B[%i32] C[%f32] sparseMetadata[%i32] selector[%i32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {shape = #nvvm.shape<m = 16, n = 8, k = 32>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (i32, i32, f32) -> !llvm.struct<(f32)> // error: nvvm-intrinsic
  return
}
// -----
llvm.func @k() attributes {nvvm.kernel}
// -----
func.func private @k() attributes {nvvm.kernel} // error: attribute-constraint
// -----
llvm.func @k() attributes {nvvm.maxntid = array<i32: 1, 2>, nvvm.maxnreg = 4}
// -----
llvm.func @k() attributes {nvvm.maxntid = [1]} // error: attribute-constraint
// -----
llvm.func @k() attributes {nvvm.maxnreg = "4"} // error: attribute-constraint
// -----
llvm.func @k() attributes {nvvm.blocksareclusters} // error: attribute-constraint
// -----
#t = #nvvm.target<O = 3>
// -----
#t = #nvvm.target<O = 4> // error: invalid-attribute
// -----
#t = #nvvm.target<link = [1]> // error: invalid-attribute
// -----
#t = #nvvm.target<chip = ""> // error: invalid-attribute
// -----
llvm.func @k(%a: !llvm.ptr {nvvm.grid_constant, llvm.byval = i32}) attributes {nvvm.kernel} {
  llvm.return
}
// -----
llvm.func @k(%a: !llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel} { // error: attribute-constraint
  llvm.return
}
