func.func @f() {
  %0 = spirv.Variable : !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.Constant 1.0 : f32
  %1 = spirv.Variable init(%0) : !spirv.ptr<f32, Function>
  %2 = spirv.FAdd %a, %0 : f32
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>) {
  %0 = spirv.Load "Function" %a : f32
  return
}
// -----
func.func @f(%a: !spirv.ptr<vector<4xf32>, Workgroup>) {
  %0 = spirv.Load "Workgroup" %a ["Aligned", 4] : vector<4xf32>
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>, %b: f32) {
  spirv.Store "Function" %a, %b ["Volatile"] : f32
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>, %b: !spirv.ptr<f32, Workgroup>) {
  spirv.CopyMemory "Function" %a, "Workgroup" %b ["Aligned", 4], ["Aligned", 8] : f32
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>, %b: !spirv.ptr<f32, Function>) {
  spirv.CopyMemory "Function" %a, "Function" %b : f32
  return
}
// -----
func.func @f(%a: !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, %b: i32) {
  %0 = spirv.Constant 1 : i32
  %1 = spirv.AccessChain %a[%0, %b] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32, i32 -> !spirv.ptr<i32, Function>
  return
}
// -----
func.func @f(%a: !spirv.ptr<!spirv.matrix<2 x vector<3xf32>>, Function>, %b: i32) {
  %1 = spirv.AccessChain %a[%b] : !spirv.ptr<!spirv.matrix<2 x vector<3xf32>>, Function>, i32 -> !spirv.ptr<vector<3xf32>, Function>
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>, %b: i64) {
  %1 = spirv.PtrAccessChain %a[%b] : !spirv.ptr<f32, Function>, i64 -> !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f(%a: !spirv.ptr<vector<4xf32>, Function>, %b: i64, %c: i32) {
  %1 = spirv.InBoundsPtrAccessChain %a[%b %c] : !spirv.ptr<vector<4xf32>, Function>, i64, i32 -> !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>) {
  %0 = spirv.INTEL.SubgroupBlockRead %a : !spirv.ptr<i32, Workgroup> -> vector<2xi32>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: vector<2xi32>) {
  spirv.INTEL.SubgroupBlockWrite "Workgroup" %a, %b : vector<2xi32>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: i32) {
  %0 = spirv.AtomicIAdd <Device> <Acquire> %a, %b : !spirv.ptr<i32, Workgroup>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>) {
  %0 = spirv.AtomicIIncrement <Device> <Release> %a : !spirv.ptr<i32, Workgroup>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: i32) {
  %0 = spirv.AtomicUMax <Device> <None> %a, %b : !spirv.ptr<i32, Workgroup>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: i32) {
  %0 = spirv.AtomicExchange <Device> <Acquire> %a, %b : !spirv.ptr<i32, Workgroup>
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>, %b: i32, %c: i32) {
  %0 = spirv.AtomicCompareExchange <Device> <Acquire> <Release> %a, %b, %c : !spirv.ptr<i32, Workgroup>
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>, %b: f32) {
  %0 = spirv.EXT.AtomicFAdd <Device> <None> %a, %b : !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f() {
  spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>
  return
}
// -----
func.func @f() {
  spirv.MemoryBarrier <Device>, <Release>
  return
}
// -----
func.func @f() {
  spirv.INTEL.ControlBarrierArrive <Workgroup> <Device> <Acquire>
  return
}
// -----
func.func @f(%a: !spirv.ptr<!spirv.rtarray<f32>, Function>) {
  %0 = spirv.Constant 9 : i32
  %1 = spirv.AccessChain %a[%0] : !spirv.ptr<!spirv.rtarray<f32>, Function>, i32 -> !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f(%a: !spirv.ptr<!spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>, Function>, %b: i32) {
  %1 = spirv.AccessChain %a[%b] : !spirv.ptr<!spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>, Function>, i32 -> !spirv.ptr<f32, Function>
  return
}
// -----
func.func @f() {
  spirv.MemoryBarrier <Device>, <Release|AcquireRelease> // error: spirv-memory-access
  return
}
// -----
func.func @f(%a: !spirv.ptr<i1, Function>, %b: i32) {
  %1 = spirv.AccessChain %a[%b] : !spirv.ptr<i1, Function>, i32 -> !spirv.ptr<f32, Function> // error: spirv-pointer
  return
}
// -----
func.func @f(%a: !spirv.ptr<!spirv.struct<(f32, f32)>, Function>) {
  %0 = arith.constant 1 : i32
  %1 = spirv.AccessChain %a[%0] : !spirv.ptr<!spirv.struct<(f32, f32)>, Function>, i32 -> !spirv.ptr<f32, Function> // error: spirv-pointer
  return
}
// -----
func.func @f(%a: !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, %b: i32) {
  %0 = spirv.Constant 8 : i32
  %1 = spirv.AccessChain %a[%0, %b] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32, i32 -> !spirv.ptr<i32, Function> // error: spirv-pointer
  return
}
// -----
func.func @f(%a: !spirv.ptr<i32, Workgroup>) {
  %0 = spirv.INTEL.SubgroupBlockRead %a : !spirv.ptr<i32, Workgroup> -> i8 // error: spirv-pointer
  return
}
// -----
func.func @f(%a: !spirv.ptr<!spirv.array<4 x i32>, Workgroup>, %b: i32) {
  %0 = spirv.KHR.CooperativeMatrixLoad %a, %b, <RowMajor> : !spirv.ptr<!spirv.array<4 x i32>, Workgroup>, i32 -> !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA> // error: spirv-pointer
  return
}
// -----
func.func @f(%a: !spirv.ptr<f32, Function>, %b: i64) {
  %1 = spirv.PtrAccessChain %a[%b] : !spirv.ptr<f32, Function>, i64 -> !spirv.ptr<i8, Function> // error: spirv-pointer
  return
}
// -----
func.func @f(%arg0: !spirv.ptr<f32, Function>, %arg1: !spirv.ptr<i8, Function>) {
  "spirv.CopyMemory"(%arg0, %arg1) : (!spirv.ptr<f32, Function>, !spirv.ptr<i8, Function>) -> () // error: spirv-pointer
  return
}
// -----
func.func @f(%arg0: !spirv.ptr<f32, Function>, %arg1: f16) {
  "spirv.Store"(%arg0, %arg1) <{memory_access = #spirv.memory_access<Volatile>}> : (!spirv.ptr<f32, Function>, f16) -> () // error: spirv-pointer
  return
}
// -----
func.func @f() {
  %0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<2xi32>
  %1 = spirv.Variable init(%0) : !spirv.ptr<vector<2xi32>, Function> // error: spirv-variable
  return
}
// -----
func.func @f() {
  %0 = spirv.Variable : !spirv.ptr<f32, Private> // error: spirv-variable
  return
}
// -----
func.func @f(%arg0: f32) {
  %0 = "spirv.Constant"() <{value = 1.000000e+00 : f32}> : () -> f32
  %1 = "spirv.Variable"(%0) <{storage_class = #spirv.storage_class<Uniform>}> : (f32) -> !spirv.ptr<f32, Function> // error: spirv-variable
  %2 = "spirv.FAdd"(%arg0, %0) : (f32, f32) -> f32
  return
}
