func.func @f(%a: !spirv.matrix<2 x vector<3xf32>>) {
  %0 = spirv.Transpose %a : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<3 x vector<2xf32>>
  return
}
// -----
func.func @f(%a: !spirv.matrix<2 x vector<3xf32>>, %b: f32) {
  %0 = spirv.MatrixTimesScalar %a, %b : !spirv.matrix<2 x vector<3xf32>>, f32
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>, %b: f32) {
  %0 = spirv.MatrixTimesScalar %a, %b : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>, f32
  return
}
// -----
func.func @f(%a: !spirv.matrix<2 x vector<3xf32>>, %b: vector<2xf32>) {
  %0 = spirv.MatrixTimesVector %a, %b : !spirv.matrix<2 x vector<3xf32>>, vector<2xf32> -> vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<3xf32>, %b: !spirv.matrix<2 x vector<3xf32>>) {
  %0 = spirv.VectorTimesMatrix %a, %b : vector<3xf32>, !spirv.matrix<2 x vector<3xf32>> -> vector<2xf32>
  return
}
// -----
func.func @f(%a: !spirv.matrix<2 x vector<3xf32>>, %b: !spirv.matrix<3 x vector<2xf32>>) {
  %0 = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<3 x vector<3xf32>>
  return
}
// -----
func.func @f() {
  %0 = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: i32) {
  %0 = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor> : !spirv.ptr<i32, Workgroup>, i32 -> !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: i32) {
  %0 = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor>, <Aligned>, 16 : !spirv.ptr<i32, Workgroup>, i32 -> !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, %c: i32) {
  spirv.KHR.CooperativeMatrixStore %a, %b, %c, <ColumnMajor>, <Volatile> : !spirv.ptr<i32, Workgroup>, !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, i32
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>) {
  %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB> -> !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>) {
  %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned> : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB> -> !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.MatrixTimesScalar %a, %b : !spirv.matrix<0 x vector<3xf32>>, f32 // error: invalid-type
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.VectorTimesMatrix %a, %b : vector<3xf32>, !spirv.matrix<2 x !spirv.arm.tensor<2x3xi32>> -> vector<2xf32> // error: invalid-type
  return
}
// -----
func.func @f(%arg0: i32, %arg1: i32) {
  %0 = "spirv.VectorTimesMatrix"(%arg0, %arg1) : (!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, !spirv.matrix<2 x !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>>) -> vector<2xf32> // error: invalid-type
  return
}
// -----
func.func @f(%arg0: i32, %arg1: i32) {
  %0 = "spirv.MatrixTimesScalar"(%arg0, %arg1) : (!spirv.matrix<2 x vector<3xf32>>, f32) -> !spirv.matrix<2 x !spirv.matrix<2 x vector<3xf32>>> // error: invalid-type
  return
}
// -----
func.func @f(%arg0: i32, %arg1: i32) {
  %0 = "spirv.MatrixTimesMatrix"(%arg0, %arg1) : (!spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<3 x !spirv.ptr<i32, Workgroup>>) -> !spirv.matrix<3 x vector<3xf32>> // error: invalid-type
  return
}
// -----
func.func @f(%arg0: i32, %arg1: i32) {
  %0 = "spirv.MatrixTimesVector"(%arg0, %arg1) : (!spirv.matrix<2 x !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>>, vector<2xf32>) -> vector<3xf32> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.MatrixTimesVector %a, %b : !spirv.matrix<2 x bf16>, vector<2xf32> -> vector<3xf32> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.Transpose %a : !spirv.matrix<2 x f32> -> !spirv.matrix<3 x vector<2xf32>> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.VectorTimesMatrix %a, %b : i64, !spirv.matrix<2 x i64> -> vector<2xf32> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x ui32>, !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<3 x ui32> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.MatrixTimesScalar %a, %b : !spirv.matrix<2 x vector<1xf32>>, f32 // error: invalid-type
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.VectorTimesMatrix %a, %b : vector<3xf32>, !spirv.matrix<2 x vector<2xindex>> -> vector<2xf32> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<3 x vector<3xsi32>> // error: invalid-type
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.Transpose %a : !spirv.matrix<2 x vector<3xui32>> -> !spirv.matrix<3 x vector<2xf32>> // error: invalid-type
  return
}
// -----
func.func @f(%a: !spirv.matrix<2 x vector<3xf32>>, %b: vector<3xf32>) {
  %0 = spirv.MatrixTimesVector %a, %b : !spirv.matrix<2 x vector<3xf32>>, vector<3xf32> -> vector<3xf32> // error: spirv-matrix
  return
}
// -----
func.func @f(%arg0: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, %arg1: !spirv.coopmatrix<16x4xf32, Subgroup, MatrixB>, %arg2: !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>) {
  %0 = "spirv.KHR.CooperativeMatrixMulAdd"(%arg0, %arg1, %arg2) <{matrix_operands = #spirv.cooperative_matrix_operands_khr<ASigned>}> : (!spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xf32, Subgroup, MatrixB>, !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>) -> !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc> // error: spirv-matrix
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<16x4xi32, Invocation, MatrixB>, %c: !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>) {
  %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xi32, Invocation, MatrixB> -> !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc> // error: spirv-matrix
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<16x4xi32, Subgroup, MatrixAcc>, %c: !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>) {
  %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xi32, Subgroup, MatrixAcc> -> !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc> // error: spirv-matrix
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x4xi32, Workgroup, MatrixAcc>) {
  %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB> -> !spirv.coopmatrix<8x4xi32, Workgroup, MatrixAcc> // error: spirv-matrix
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<5x16xi32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc>) {
  %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<5x16xi32, Subgroup, MatrixA>, !spirv.coopmatrix<16x4xi32, Subgroup, MatrixB> -> !spirv.coopmatrix<8x4xi32, Subgroup, MatrixAcc> // error: spirv-matrix
  return
}
// -----
func.func @f(%a: !spirv.matrix<2 x vector<4xf32>>) {
  %0 = spirv.Transpose %a : !spirv.matrix<2 x vector<4xf32>> -> !spirv.matrix<3 x vector<2xf32>> // error: spirv-matrix
  return
}
// -----
func.func @f(%a: vector<3xf32>, %b: !spirv.matrix<2 x vector<3xf16>>) {
  %0 = spirv.VectorTimesMatrix %a, %b : vector<3xf32>, !spirv.matrix<2 x vector<3xf16>> -> vector<2xf32> // error: spirv-matrix
  return
}
// -----
func.func @f(%a: !spirv.matrix<2 x vector<3xf16>>, %b: f32) {
  %0 = spirv.MatrixTimesScalar %a, %b : !spirv.matrix<2 x vector<3xf16>>, f32 // error: spirv-matrix
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: i32) {
  %0 = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor>, <AliasScopeINTELMask>, 16 : !spirv.ptr<i32, Workgroup>, i32 -> !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA> // error: spirv-memory-access
  return
}
