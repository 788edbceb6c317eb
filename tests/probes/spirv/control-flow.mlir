func.func @f(%c: i1, %a: i32) {
  spirv.BranchConditional %c [1, 0], ^one(%a : i32), ^two
^one(%n: i32):
  spirv.Branch ^two
^two:
  return
}
// -----
func.func @f(%a: i32, %b: f32) {
  spirv.Switch %a : i32, [
    default: ^one(%b : f32),
    1: ^two,
    -2: ^one(%b : f32)
  ]
^one(%n: f32):
  spirv.Unreachable
^two:
  return
}
// -----
func.func @f(%a: i32) {
  spirv.Switch %a : i32, [
    default: ^one
  ]
^one:
  return
}
// -----
func.func @f(%c: i1, %a: i32, %b: i32) {
  %0 = spirv.mlir.selection control(Flatten) -> i32 {
    spirv.BranchConditional %c, ^then, ^merge(%a : i32)
  ^then:
    spirv.Branch ^merge(%b : i32)
  ^merge(%n: i32):
    spirv.mlir.merge %n : i32
  }
  return
}
// -----
func.func @f(%a: i32, %c: i1) {
  spirv.mlir.loop control(Unroll) {
    spirv.Branch ^header(%a : i32)
  ^header(%i: i32):
    spirv.BranchConditional %c, ^body, ^merge
  ^body:
    spirv.Branch ^next
  ^next:
    spirv.Branch ^header(%i : i32)
  ^merge:
    spirv.mlir.merge
  }
  return
}
// -----
func.func @f() {
  spirv.mlir.loop {
  }
  spirv.mlir.selection {
  }
  return
}
// -----
spirv.func @g(%a: i32) -> i32 "Pure" {
  spirv.ReturnValue %a : i32
}
spirv.func @f(%a: i32) "None" {
  %0 = spirv.FunctionCall @g(%a) : (i32) -> i32
  spirv.FunctionCall @f(%0) : (i32) -> ()
  spirv.Return
}
// -----
spirv.func @g(%a: i32) -> i32 "None" {
  spirv.mlir.selection {
    spirv.ReturnValue %a : i32
  ^merge:
    spirv.mlir.merge
  }
  spirv.Kill
}
// -----
func.func @g(%a: i32) -> i32 {
  spirv.ReturnValue %a : i32
}
// -----
spirv.func @g(%a: i32, %p: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) "None" {
  spirv.EXT.SetMeshOutputs %a, %a : i32, i32
  spirv.EXT.EmitMeshTasks %a, %a, %a, %p : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
}
// -----
spirv.func @g() "None" {
}
// -----
spirv.module Logical GLSL450 {
}
// -----
func.func @f(%c: i1, %a: i8) {
  spirv.BranchConditional %c [1, 0], ^one(%a : i8), ^two // error: branch-mismatch
^one(%n: i32):
  spirv.Branch ^two
^two:
  return
}
// -----
spirv.func @g() -> i32 "None" {
  spirv.Return // error: return-mismatch
}
// -----
spirv.func @g(%a: i32) -> i16 "None" {
  spirv.mlir.selection {
    spirv.ReturnValue %a : i32 // error: return-mismatch
  ^merge:
    spirv.mlir.merge
  }
  spirv.Kill
}
// -----
func.func @f(%c: i1) {
  spirv.mlir.loop { // error: spirv-control-flow
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %c, ^header, ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}
// -----
spirv.func @g() "None" {
  spirv.Unreachable // error: spirv-control-flow
}
// -----
func.func @f(%arg0: i32, %arg1: f32) {
  "spirv.Switch"(%arg0, %arg1, %arg1)[^bb1, ^bb2, ^bb1] <{case_operand_segments = array<i32: 0, 1>, literals = dense<[1, -2]> : vector<2xindex>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i32, f32, f32) -> () // error: spirv-control-flow
^bb1(%0: f32):  // 2 preds: ^bb0, ^bb0
  "spirv.Unreachable"() : () -> ()
^bb2:  // pred: ^bb0
  return
}
// -----
spirv.module Logical GLSL450 {
  spirv.func @g() "None" {
    %0 = arith.constant 1 : i32 // error: spirv-declaration
    spirv.Return
  }
}
// -----
func.func private @g()
spirv.func @f() "None" {
  spirv.FunctionCall @g() : () -> () // error: symbol-kind
  spirv.Return
}
