func.func private @k() attributes {gpu.known_grid_size = array<i32: 1, 1, 1>}
// -----
func.func private @k() attributes {gpu.known_grid_size = array<i32: 1, 1>} // error: attribute-constraint
// -----
module attributes {gpu.container_module} {}
// -----
func.func private @k() attributes {gpu.container_module} // error: gpu-kernel
// -----
gpu.module @m [#nvvm.target<chip = "sm_20">] {}
// -----
gpu.module @m [#nvvm.target<chip = "sm_13">] {} // error: gpu-kernel
// -----
func.func @f(%index: index) {
  "gpu.launch"(%index, %index, %index, %index, %index, %index) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
  ^bb0(%a: index, %b: index, %c: index, %d: index, %e: index, %f: index, %g: index, %h: index, %i: index, %j: index, %k: index, %l: index):
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}
// -----
func.func @f(%index: index) {
  "gpu.launch"(%index, %index, %index, %index, %index, %index, %index) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 1, 0, 0>}> ({ // error: gpu-kernel
  ^bb0(%a: index, %b: index, %c: index, %d: index, %e: index, %f: index, %g: index, %h: index, %i: index, %j: index, %k: index, %l: index):
    gpu.terminator
  }) : (index, index, index, index, index, index, index) -> ()
  return
}
// -----
module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "">]
  func.func @f(%i: i32, %l: i64) {
    "gpu.launch_func"(%i, %i, %i, %i, %i, %i, %i, %i, %i) <{kernel = @b::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
    return
  }
}
// -----
module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "">]
  func.func @f(%i: i32, %l: i64) {
    "gpu.launch_func"(%i, %i, %i, %i, %i, %i, %i, %i, %l) <{kernel = @b::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (i32, i32, i32, i32, i32, i32, i32, i32, i64) -> () // error: gpu-kernel
    return
  }
}
// -----
#a = #gpu.select_object<0>
// -----
#a = #gpu.select_object<-1> // error: invalid-attribute
// -----
#a = #gpu.select_object<"x"> // error: invalid-attribute
// -----
#a = #gpu.kernel_metadata<"k", () -> ()>
// -----
#a = #gpu.kernel_metadata<"", () -> ()> // error: invalid-attribute
// -----
#a = #gpu.kernel_metadata<"k", (i32) -> (), arg_attrs = [1]> // error: invalid-attribute
// -----
func.func @f(%f32: f32) {
  %r = gpu.all_reduce %f32 {
  ^bb0(%a: f32, %b: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}
// -----
func.func @f(%f32: f32) {
  %r = gpu.all_reduce %f32 { // error: gpu-collective
  ^bb0(%a: f32, %b: f32):
    llvm.unreachable
  } : (f32) -> f32
  return
}
