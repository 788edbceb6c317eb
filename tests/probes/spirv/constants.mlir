func.func @f() {
  %0 = spirv.Constant true
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant 3 : i32
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant 0.5 : f32
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant dense<[1, 2]> : vector<2xi32>
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant dense<1> : tensor<2x3xi32> : !spirv.array<2 x !spirv.array<3 x i32>>
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant [dense<1.0> : vector<2xf32>, dense<2.0> : vector<2xf32>] : !spirv.array<2 x vector<2xf32>>
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant dense<1> : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant dense<1> : !spirv.arm.tensor<2x3xi32>
  return
}
// -----
func.func @f() {
  %0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<2xi32>
  return
}
// -----
func.func @f() {
  %0 = spirv.EXT.ConstantCompositeReplicate [dense<[1, 2]> : vector<2xi32>] : !spirv.array<3 x vector<2xi32>>
  return
}
// -----
func.func @f() {
  %0 = spirv.EXT.ConstantCompositeReplicate [[1 : i32, 2 : i32]] : !spirv.array<3 x !spirv.array<2 x i32>>
  return
}
// -----
spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(3) = 1.5 : f32
  spirv.SpecConstant @b = 2 : i32
  spirv.SpecConstantComposite @c (@a, @b) : !spirv.struct<(f32, i32)>
  spirv.EXT.SpecConstantCompositeReplicate @d (@a) : vector<3xf32>
  spirv.func @f() "None" {
    %0 = spirv.mlir.referenceof @a : f32
    %1 = spirv.mlir.referenceof @c : !spirv.struct<(f32, i32)>
    spirv.Return
  }
}
// -----
func.func @f(%a: i32) {
  %0 = spirv.Constant 1 : i32
  %1 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%0, %0) : (i32, i32) -> i32
  %2 = spirv.IAdd %1, %a : i32
  return
}
// -----
spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i32
  spirv.SpecConstantComposite @b (@a, @a) : vector<2xi32>
  spirv.SpecConstantComposite @c (@a) : !spirv.array<1 x i32>
  spirv.EXT.SpecConstantCompositeReplicate @d (@a) : vector<2xi32>
  spirv.GlobalVariable @g initializer(@b) : !spirv.ptr<vector<2xi32>, Private>
  spirv.func @f() "None" {
    %0 = spirv.mlir.referenceof @b : vector<2xi32>
    spirv.Return
  }
}
// -----
func.func @f() {
  %0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.array<2 x !spirv.array<3 x i32>>
  return
}
// -----
func.func @f() {
  %0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.arm.tensor<2x3xi32>
  return
}
// -----
func.func @f() {
  %0 = spirv.EXT.ConstantCompositeReplicate [dense<1> : !spirv.arm.tensor<2x3xi32>] : !spirv.array<2 x !spirv.arm.tensor<2x3xi32>>
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant [dense<1> : tensor<2xi32>] : !spirv.array<1 x !spirv.array<2 x i32>>
  return
}
// -----
spirv.module Logical GLSL450 {
  spirv.SpecConstant @a = 1 : i32
  spirv.SpecConstantComposite @b (@a, @a) : vector<4xi32> // error: spirv-constant
  spirv.SpecConstantComposite @c (@a) : !spirv.array<1 x i32>
  spirv.EXT.SpecConstantCompositeReplicate @d (@a) : vector<4xi32>
  spirv.GlobalVariable @g initializer(@b) : !spirv.ptr<vector<4xi32>, Private>
  spirv.func @f() "None" {
    %0 = spirv.mlir.referenceof @b : vector<4xi32>
    spirv.Return
  }
}
// -----
spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(3) = 1.5 : f32
  spirv.SpecConstant @b = 2 : i32
  spirv.SpecConstantComposite @c (@b, @b) : !spirv.struct<(f32, i32)> // error: spirv-constant
  spirv.EXT.SpecConstantCompositeReplicate @d (@a) : vector<3xf32>
  spirv.func @f() "None" {
    %0 = spirv.mlir.referenceof @a : f32
    %1 = spirv.mlir.referenceof @c : !spirv.struct<(f32, i32)>
    spirv.Return
  }
}
// -----
func.func @f() {
  %0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<3xf32> // error: spirv-constant
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant [dense<1> : tensor<2xi32>] : !spirv.array<1 x !spirv.array<2 x f16>> // error: spirv-constant
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant dense<1> : !spirv.arm.tensor<2x3xf64> // error: spirv-constant
  return
}
// -----
func.func @f() {
  %0 = "spirv.Constant"() <{value = true}> : () -> i8 // error: spirv-constant
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant [dense<1> : tensor<2xi32>] : i1 // error: spirv-constant
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant dense<1> : tensor<2x3xi32> : i64 // error: spirv-constant
  return
}
// -----
func.func @f() {
  %0 = spirv.Constant dense<[1, 2]> : !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA> // error: spirv-constant
  return
}
// -----
spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(3) = 1.5 : f32
  spirv.SpecConstant @b = 2 : i32
  spirv.SpecConstantComposite @c (@a, @b) : !spirv.struct<(f32, i32)>
  spirv.EXT.SpecConstantCompositeReplicate @d (@a) : vector<3xf32>
  spirv.func @f() "None" {
    %0 = spirv.mlir.referenceof @a : f32
    %1 = spirv.mlir.referenceof @c : vector<8xf32> // error: spirv-constant
    spirv.Return
  }
}
// -----
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @a : !spirv.ptr<f32, Private>
  spirv.GlobalVariable @g initializer(@a) : !spirv.ptr<f32, Private> // error: symbol-kind
}
