func.func @f(%a: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %a {num = 2 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}
// -----
func.func @f(%a: !llvm.ptr<3>, %b: i32, %c: i32) {
  nvvm.stmatrix %a, %b, %c {layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : !llvm.ptr<3>, i32, i32
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32) {
  %0 = nvvm.wmma.load %a, %b {eltype = #nvvm.mma_type<f16>, frag = #nvvm.mma_frag<c>, layout = #nvvm.mma_layout<row>, k = 16 : i32, m = 16 : i32, n = 16 : i32} : (!llvm.ptr) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32) {
  %0 = nvvm.wmma.load %a, %b {eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<a>, layout = #nvvm.mma_layout<row>, k = 16 : i32, m = 16 : i32, n = 16 : i32} : (!llvm.ptr) -> !llvm.struct<(i32, i32)>
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32) {
  %0 = nvvm.wmma.load %a, %b {eltype = #nvvm.mma_type<u8>, frag = #nvvm.mma_frag<b>, layout = #nvvm.mma_layout<row>, k = 16 : i32, m = 8 : i32, n = 32 : i32} : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
// -----
func.func @f(%a: !llvm.ptr<3>, %c: vector<2xf16>, %b: i32) {
  nvvm.wmma.store %a, %b, %c, %c, %c, %c {eltype = #nvvm.mma_type<f16>, layout = #nvvm.mma_layout<row>, k = 16 : i32, m = 16 : i32, n = 16 : i32} : !llvm.ptr<3>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>
  return
}
// -----
func.func @f(%a: i32) {
  %0 = nvvm.wmma.mma %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a, %a {eltypeA = #nvvm.mma_type<s8>, eltypeB = #nvvm.mma_type<s32>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, k = 16 : i32, m = 16 : i32, n = 16 : i32} : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32)>
  return
}
// -----
func.func @f(%a: vector<2xf16>, %b: vector<2xf16>, %c: vector<2xf16>) {
  %0 = nvvm.mma.sync A[%a, %a] B[%b] C[%c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}
// -----
func.func @f(%a: vector<2xf16>, %b: vector<2xf16>, %c: f32) {
  %0 = nvvm.mma.sync A[%a, %a, %a, %a] B[%b, %b] C[%c, %c, %c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: f32) {
  %0 = nvvm.mma.sync A[%a, %a] B[%b] C[%c, %c, %c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>, shape = #nvvm.shape<m = 16, n = 8, k = 4>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: f32) {
  %0 = nvvm.mma.sync A[%a, %a] B[%b] C[%c, %c, %c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  %0 = nvvm.mma.sync A[%a, %a] B[%b] C[%c, %c, %c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<u8>, intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  %0 = nvvm.mma.sync A[%a, %a] B[%b] C[%c, %c, %c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>, b1Op = #nvvm.mma_b1op<xor_popc>, shape = #nvvm.shape<m = 16, n = 8, k = 128>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  %0 = nvvm.mma.sync A[%a, %a, %a, %a] B[%b, %b] C[%c, %c, %c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s4>, multiplicandBPtxType = #nvvm.mma_type<s4>, intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
// -----
func.func @f(%a: f64, %b: f64, %c: f64) {
  %0 = nvvm.mma.sync A[%a] B[%b] C[%c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}
// -----
func.func @f(%a: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %a {num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}
// -----
func.func @f(%a: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %a {num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b6x16_p32>} : (!llvm.ptr<3>) -> i32
  return
}
// -----
func.func @f(%a: !llvm.ptr<3>, %b: i32) {
  nvvm.stmatrix %a, %b {layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32) {
  %0 = nvvm.wmma.load %a, %b {eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<a>, layout = #nvvm.mma_layout<row>, k = 8 : i32, m = 16 : i32, n = 16 : i32} : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)>
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32) {
  %0 = nvvm.wmma.load %a, %b {eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>, layout = #nvvm.mma_layout<row>, k = 4 : i32, m = 8 : i32, n = 8 : i32} : (!llvm.ptr) -> f64
  return
}
// -----
func.func @f(%a: i32) {
  %0 = nvvm.barrier #nvvm.reduction<and> %a -> i32
  return
}
// -----
func.func @f(%a: !llvm.ptr<3>, %b: i32) {
  nvvm.stmatrix %a, %b {layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 1, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : !llvm.ptr<3>, i32 // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i32) {
  %0 = nvvm.wmma.load %a, %b {eltype = #nvvm.mma_type<u8>, frag = #nvvm.mma_frag<b>, layout = #nvvm.mma_layout<row>, k = 5 : i32, m = 8 : i32, n = 32 : i32} : (!llvm.ptr) -> !llvm.struct<(i32, i32, i32, i32)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%arg0: !llvm.ptr<3>) {
  %0 = "nvvm.ldmatrix"(%arg0) <{eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, num = 5 : i32, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>}> : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)> // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%a: vector<2xf16>, %b: vector<2xui32>, %c: vector<2xf16>) {
  %0 = nvvm.mma.sync A[%a, %a] B[%b] C[%c, %c] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xui32>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)> // error: nvvm-intrinsic
  return
}
