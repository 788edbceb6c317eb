func.func @f() {
  %0 = spirv.Undef : !spirv.array<4 x vector<4xf32>, stride=16>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.ptr<!spirv.rtarray<f32, stride=4>, StorageBuffer>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.struct<(f32 [0, NonWritable], !spirv.matrix<2 x vector<3xf32>> [16, MatrixStride=16, ColMajor]), Block>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.struct<node, (i32, !spirv.ptr<!spirv.struct<node>, Uniform>)>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.struct<(f32 [NonReadable], i1 [])>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.arm.tensor<2x3xi32>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.arm.tensor<?x?xf32>
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.arm.tensor<*xf32>
  return
}
// -----
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<subgroup_size = 64>>} {
}
// -----
func.func @f(%x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), StorageBuffer>}) attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.array<-1 x vector<4xf32>, stride=16> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.arm.tensor<-1x3xi32> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.array<0 x vector<4xf32>, stride=16> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.arm.tensor<2x3xindex> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.struct<(f32 [0, NonWritable], !spirv.matrix<2 x !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>> [16, MatrixStride=16, ColMajor]), Block> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = "spirv.Undef"() : () -> !spirv.struct<(f32 [0, NonWritable], !spirv.matrix<2 x !spirv.rtarray<f32>> [16, ColMajor, MatrixStride=16]), Block> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.sampled_image<si32> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.ptr<vector<2x2xf32>, StorageBuffer> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.ptr<!spirv.rtarray<f32, stride=0>, StorageBuffer> // error: invalid-type
  return
}
// -----
func.func @f() {
  %0 = spirv.Undef : !spirv.sampled_image<!spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>> // error: invalid-type
  return
}
// -----
"func.func"() <{arg_attrs = [{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), StorageBuffer>}], function_type = (f32) -> (), sym_name = "f"}> ({ // error: region-arguments
^bb0(%arg0: i8):
  "func.return"() : () -> ()
}) {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} : () -> ()
// -----
!node = !spirv.struct<node, (i32, !spirv.ptr<!spirv.struct<node>, Uniform>)>
func.func @f(%list: !spirv.ptr<!node, Uniform>) {
  %one = spirv.Constant 1 : i32
  %link = spirv.AccessChain %list[%one] : !spirv.ptr<!node, Uniform>, i32 -> !spirv.ptr<!spirv.ptr<!node, Uniform>, Uniform>
  %next = spirv.Load "Uniform" %link : !spirv.ptr<!node, Uniform>
  %copy = spirv.Variable : !spirv.ptr<!node, Function>
  %whole = spirv.Load "Function" %copy : !node
  %tail = spirv.CompositeExtract %whole[1 : i32] : !node
  spirv.Store "Uniform" %tail, %whole : !node
  return
}
