func.func @f(%a: vector<2xf32>) {
  %0 = spirv.Bitcast %a : vector<2xf32> to i64
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.Bitcast %a : f32 to i32
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>) {
  %0 = spirv.Bitcast %a : !spirv.ptr<f32, Function> to !spirv.ptr<i32, Workgroup>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  %0 = spirv.ConvertFToS %a : vector<2xf32> to vector<2xi32>
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.ConvertFToU %a : f32 to i32
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>) {
  %0 = spirv.ConvertSToF %a : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA> to !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.ConvertUToF %a : i32 to f32
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.FConvert %a : f32 to f64
  return
}
// -----
func.func @f(%a: vector<2xi32>) {
  %0 = spirv.SConvert %a : vector<2xi32> to vector<2xi64>
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>) {
  %0 = spirv.UConvert %a : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA> to !spirv.coopmatrix<8x16xi8, Subgroup, MatrixA>
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>) {
  %0 = spirv.ConvertPtrToU %a : !spirv.ptr<f32, Function> to i32
  return
}
// -----
func.func @f(%a: i64) {
  %0 = spirv.ConvertUToPtr %a : i64 to !spirv.ptr<f32, Function>
  return
}
// -----
spirv.module PhysicalStorageBuffer64 Vulkan {
  spirv.func @f(%a: i64) "None" {
    %0 = spirv.ConvertUToPtr %a : i64 to !spirv.ptr<f32, PhysicalStorageBuffer>
    spirv.Return
  }
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>) {
  %0 = spirv.PtrCastToGeneric %a : !spirv.ptr<f32, Function> to !spirv.ptr<f32, Generic>
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Generic>) {
  %0 = spirv.GenericCastToPtr %a : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Generic>) {
  %0 = spirv.GenericCastToPtrExplicit %a : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  %0 = spirv.INTEL.ConvertFToBF16 %a : vector<2xf32> to vector<2xi16>
  return
}
// -----
func.func @f(%a: i16) {
  %0 = spirv.INTEL.ConvertBF16ToF %a : i16 to f32
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.INTEL.RoundFToTF32 %a : f32 to f32
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>) {
  %0 = spirv.Bitcast %a : !spirv.ptr<f32, Function> to i64 // error: spirv-bitcast-mismatch
  return
}
// -----
func.func @f(%a: i64) {
  %0 = spirv.Bitcast %a : i64 to !spirv.ptr<i32, Workgroup> // error: spirv-bitcast-mismatch
  return
}
// -----
func.func @f(%a: i1) {
  %0 = spirv.Bitcast %a : i1 to i64 // error: spirv-bitcast-mismatch
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.Bitcast %a : f32 to f32 // error: spirv-bitcast-same-type
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>) {
  %0 = spirv.ConvertPtrToU %a : !spirv.ptr<f32, Function> to si32 // error: spirv-conversion
  return
}
// -----
func.func @f(%a: ui32) {
  %0 = spirv.ConvertSToF %a : ui32 to !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA> // error: spirv-conversion
  return
}
// -----
func.func @f(%a: !spirv.coopmatrix<4x16xi32, Subgroup, MatrixA>) {
  %0 = spirv.UConvert %a : !spirv.coopmatrix<4x16xi32, Subgroup, MatrixA> to !spirv.coopmatrix<8x16xi8, Subgroup, MatrixA> // error: spirv-conversion
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Generic>) {
  %0 = spirv.GenericCastToPtr %a : !spirv.ptr<f32, Generic> to !spirv.ptr<i8, Function> // error: spirv-conversion
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, CallableDataKHR>) {
  %0 = spirv.GenericCastToPtrExplicit %a : !spirv.ptr<f32, CallableDataKHR> to !spirv.ptr<f32, Function> // error: spirv-conversion
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Image>) {
  %0 = spirv.PtrCastToGeneric %a : !spirv.ptr<f32, Image> to !spirv.ptr<f32, Generic> // error: spirv-conversion
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>) {
  %0 = spirv.PtrCastToGeneric %a : !spirv.ptr<f32, Function> to !spirv.ptr<f32, PhysicalStorageBuffer> // error: spirv-conversion
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Generic>) {
  %0 = spirv.GenericCastToPtr %a : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, HitAttributeKHR> // error: spirv-conversion
  return
}
// -----
func.func @f(%a: vector<2xi64>) {
  %0 = spirv.SConvert %a : vector<2xi64> to vector<2xi64> // error: spirv-conversion
  return
}
// -----
spirv.module PhysicalStorageBuffer64 Vulkan {
  spirv.func @f(%a: i64) "None" {
    %0 = spirv.ConvertUToPtr %a : i64 to !spirv.ptr<i32, Workgroup> // error: spirv-conversion
    spirv.Return
  }
}
