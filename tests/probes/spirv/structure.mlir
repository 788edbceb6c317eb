spirv.module @m Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.GlobalVariable @in built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<f32, Output>
  spirv.func @main() "None" {
    %0 = spirv.mlir.addressof @out : !spirv.ptr<f32, Output>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @in, @out
  spirv.ExecutionMode @main "LocalSize", 8, 1, 1
}
// -----
spirv.module Physical64 OpenCL {
  spirv.SpecConstant @one = 1.0 : f32
  spirv.GlobalVariable @a initializer(@one) : !spirv.ptr<f32, Private>
  spirv.GlobalVariable @b {location = 1 : i32} : !spirv.ptr<f32, Input>
  spirv.func @outer(f32) "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "outer", linkage_type = <Import>>}
}
// -----
spirv.func @f(%a: !spirv.ptr<i32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Aliased>}) "None" {
  spirv.Return
}
// -----
spirv.func @f(%a: !spirv.ptr<!spirv.ptr<i32, PhysicalStorageBuffer>, Function> {spirv.decoration = #spirv.decoration<RestrictPointer>}) "None" {
  spirv.Return
}
// -----
spirv.func @f(%a: !spirv.ptr<!spirv.array<2 x !spirv.ptr<i32, PhysicalStorageBuffer>>, Function> {spirv.decoration = #spirv.decoration<Restrict>}) "None" {
  spirv.Return
}
// -----
spirv.module Logical Vulkan {
  spirv.GlobalVariable @in : !spirv.ptr<!spirv.arm.tensor<2x3xi32>, UniformConstant>
  spirv.ARM.GraphEntryPoint @g, @in
  spirv.ARM.Graph @g(%a: !spirv.arm.tensor<2x3xi32>) -> !spirv.arm.tensor<2x3xi32> attributes {entry_point = true} {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 1 : i32} : !spirv.arm.tensor<2x3xi32>
    spirv.ARM.GraphOutputs %0 : !spirv.arm.tensor<2x3xi32>
  }
}
// -----
"spirv.func"() <{arg_attrs = [{spirv.decoration = #spirv.decoration<Restrict>}], function_control = #spirv.function_control<None>, function_type = (!spirv.ptr<!spirv.array<2 x !spirv.ptr<i32, PhysicalStorageBuffer>>, Function>) -> (), sym_name = "f"}> ({ // error: region-arguments
  "spirv.Return"() : () -> ()
}) : () -> ()
// -----
spirv.module Logical Vulkan {
  spirv.GlobalVariable @in : !spirv.ptr<!spirv.arm.tensor<2x3xi32>, UniformConstant>
  spirv.ARM.GraphEntryPoint @g, @in
  spirv.ARM.Graph @g(%a: i1) -> !spirv.arm.tensor<2x3xi32> attributes {entry_point = true} { // error: spirv-declaration
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 1 : i32} : !spirv.arm.tensor<2x3xi32>
    spirv.ARM.GraphOutputs %0 : !spirv.arm.tensor<2x3xi32>
  }
}
// -----
spirv.func @f(%a: !spirv.ptr<!spirv.array<2 x !spirv.ptr<i32, PhysicalStorageBuffer>>, Function> {spirv.}) "None" { // error: spirv-declaration
  spirv.Return
}
// -----
"spirv.module"() <{addressing_model = #spirv.addressing_model<Logical>, memory_model = #spirv.memory_model<Vulkan>}> ({
  "spirv.GlobalVariable"() <{sym_name = "in", type = !spirv.ptr<f32, Function>}> : () -> () // error: spirv-variable
  "spirv.ARM.GraphEntryPoint"() <{fn = @g, interface = [@in]}> : () -> ()
  "spirv.ARM.Graph"() <{entry_point = true, function_type = (!spirv.arm.tensor<2x3xi32>) -> !spirv.arm.tensor<2x3xi32>, sym_name = "g"}> ({
  ^bb0(%arg0: !spirv.arm.tensor<2x3xi32>):
    %0 = "spirv.ARM.GraphConstant"() <{graph_constant_id = 1 : i32}> : () -> !spirv.arm.tensor<2x3xi32>
    "spirv.ARM.GraphOutputs"(%0) : (!spirv.arm.tensor<2x3xi32>) -> ()
  }) : () -> ()
}) : () -> ()
// -----
spirv.module Physical64 OpenCL {
  spirv.SpecConstant @one = 1.0 : f32
  spirv.GlobalVariable @a initializer(@one) : !spirv.ptr<f32, Private>
  spirv.GlobalVariable @b {location = 1 : i32} : !spirv.array<2 x f32> // error: spirv-variable
  spirv.func @outer(f32) "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "outer", linkage_type = <Import>>}
}
// -----
spirv.module @m Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.GlobalVariable @in built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<f32, Output>
  spirv.func @main() "None" {
    %0 = spirv.mlir.addressof @out : !spirv.ptr<i32, Output> // error: spirv-variable
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @in, @out
  spirv.ExecutionMode @main "LocalSize", 8, 1, 1
}
