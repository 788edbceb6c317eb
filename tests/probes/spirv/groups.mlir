func.func @f(%a: f32, %b: vector<2xi32>) {
  %0 = spirv.GroupBroadcast <Workgroup> %a, %b : f32, vector<2xi32>
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.GroupFAdd <Workgroup> <Reduce> %a : f32
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.KHR.GroupIMul <Subgroup> <Reduce> %a : i32
  return
}
// -----
func.func @f(%a: i1) {
  %0 = spirv.KHR.SubgroupBallot %a : vector<4xi32>
  return
}
// -----
func.func @f(%a: i1) {
  %0 = spirv.GroupNonUniformBallot <Subgroup> %a : vector<4xi32>
  return
}
// -----
func.func @f(%a: vector<4xi32>) {
  %0 = spirv.GroupNonUniformBallotFindLSB <Subgroup> %a : vector<4xi32>, i32
  return
}
// -----
func.func @f(%a: vector<4xi32>) {
  %0 = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %a : vector<4xi32> -> i32
  return
}
// -----
func.func @f() {
  %0 = spirv.GroupNonUniformElect <Subgroup> : i1
  return
}
// -----
func.func @f(%a: i1) {
  %0 = spirv.GroupNonUniformAll <Subgroup> %a : i1
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.GroupNonUniformAllEqual <Subgroup> %a : f32, i1
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.Constant 1 : i32
  %1 = spirv.GroupNonUniformBroadcast <Subgroup> %a, %0 : i32, i32
  return
}
// -----
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [], []>, #spirv.resource_limits<>>} {
  spirv.func @f(%a: i32) "None" {
    %1 = spirv.GroupNonUniformBroadcast <Subgroup> %a, %a : i32, i32
    spirv.Return
  }
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.Constant 4 : i32
  %1 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %a cluster_size(%0) : i32, i32 -> i32
  return
}
// -----
func.func @f(%a: f32) {
  %1 = spirv.GroupNonUniformFMax <Subgroup> <Reduce> %a : f32 -> f32
  return
}
// -----
func.func @f(%a: i1) {
  %1 = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %a : i1 -> i1
  return
}
// -----
func.func @f(%a: f32, %b: i32) {
  %0 = spirv.Constant 4 : i32
  %1 = spirv.GroupNonUniformRotateKHR <Subgroup> %a, %b, cluster_size(%0) : f32, i32, i32 -> f32
  return
}
// -----
func.func @f(%a: f32, %b: i32) {
  %0 = spirv.GroupNonUniformShuffle <Subgroup> %a, %b : f32, i32
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: i32) {
  %0 = spirv.GroupNonUniformShuffleXor <Subgroup> %a, %b : vector<2xf32>, i32
  return
}
// -----
func.func @f(%a: f32) {
  %0 = spirv.Constant 1 : i32
  %1 = spirv.GroupNonUniformQuadSwap <Subgroup> %a %0 : f32, i32
  return
}
// -----
func.func @f(%arg0: i32) {
  %0 = "spirv.Sample"() <{value = 1 : i32}> : () -> i32
  %1 = "spirv.GroupNonUniformBroadcast"(%arg0, %0) <{execution_scope = #spirv.scope<Subgroup>}> : (i32, i32) -> i32 // error: spirv-group
  return
}
// -----
func.func @f(%arg0: f32, %arg1: i32) {
  %0 = "spirv.GLSLShared"() <{value = 4 : i32}> : () -> i32
  %1 = "spirv.GroupNonUniformRotateKHR"(%arg0, %arg1, %0) <{execution_scope = #spirv.scope<Subgroup>}> : (f32, i32, i32) -> f32 // error: spirv-group
  return
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.Constant 3 : i32
  %1 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %a cluster_size(%0) : i32, i32 -> i32 // error: spirv-group
  return
}
// -----
func.func @f(%a: f32, %b: vector<4xi32>) {
  %0 = spirv.GroupBroadcast <Workgroup> %a, %b : f32, vector<4xi32> // error: spirv-group
  return
}
// -----
func.func @f() {
  %0 = spirv.GroupNonUniformElect <Device> : i1 // error: spirv-group
  return
}
// -----
func.func @f(%a: f32, %b: si32) {
  %0 = spirv.GroupNonUniformShuffle <Subgroup> %a, %b : f32, si32 // error: spirv-group
  return
}
