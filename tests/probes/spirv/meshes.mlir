spirv.module Logical GLSL450 {
  spirv.func @f(%n: i32, %p: !spirv.ptr<i32, TaskPayloadWorkgroupEXT>) "None" {
    spirv.EXT.EmitMeshTasks %n, %n, %n, %p : i32, i32, i32, !spirv.ptr<i32, TaskPayloadWorkgroupEXT>
  }
}
// -----
spirv.module Logical GLSL450 {
  spirv.func @f(%n: i32, %p: !spirv.ptr<i32, Private>) "None" {
    spirv.EXT.EmitMeshTasks %n, %n, %n, %p : i32, i32, i32, !spirv.ptr<i32, Private> // error: spirv-pointer
  }
}
