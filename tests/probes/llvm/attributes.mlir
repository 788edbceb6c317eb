func.func @f() {
  %r = llvm.mlir.zero : !llvm.target<"spirv.Event">
  return
}
// -----
func.func @f() {
  %r = llvm.mlir.zero : !llvm.target<"other"> // error: type-constraint
  return
}
// -----
func.func @f(%i32: i32) {
  %r = llvm.alloca %i32 x !llvm.target<"spirv.Event"> : (i32) -> !llvm.ptr
  return
}
// -----
func.func @f(%i32: i32) {
  %r = llvm.alloca %i32 x !llvm.target<"other"> : (i32) -> !llvm.ptr // error: type-constraint
  return
}
// -----
llvm.mlir.global @g() : !llvm.target<"spirv.Event">
// -----
llvm.mlir.global @g() : !llvm.target<"other"> // error: type-constraint
// -----
module attributes {llvm.data_layout = "e"} {}
// -----
module attributes {llvm.data_layout = 1} {} // error: attribute-constraint
// -----
llvm.module_flags [#llvm.mlir.module_flag<error, "a", 1>]
// -----
llvm.module_flags [1] // error: attribute-constraint
// -----
#a = #llvm.mlir.module_flag<error, "a", "b">
// -----
#a = #llvm.mlir.module_flag<error, "a", 1.0> // error: invalid-attribute
// -----
#a = #llvm.mlir.module_flag<error, "CG Profile", 1> // error: invalid-attribute
// -----
#a = #llvm.mlir.module_flag<error, "ProfileSummary", 1> // error: invalid-attribute
// -----
llvm.func @c() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@c], priorities = [0 : i32], data = [#llvm.zero]
// -----
llvm.func @c() {
  llvm.return
}
llvm.mlir.global_ctors ctors = [@c], priorities = [0 : i32], data = [1] // error: attribute-constraint
// -----
func.func @f(%i32: i32) {
  "llvm.call_intrinsic"(%i32) <{intrin = "llvm.x", op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["a"], operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> ()
  return
}
// -----
func.func @f(%i32: i32) {
  "llvm.call_intrinsic"(%i32) <{intrin = "llvm.x", op_bundle_sizes = array<i32: 1>, op_bundle_tags = [1], operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> () // error: attribute-constraint
  return
}
// -----
llvm.func @g() {
  llvm.blocktag <id = 1>
  llvm.br ^next
^next:
  llvm.blocktag <id = 2>
  llvm.return
}
// -----
llvm.func @g() {
  llvm.blocktag <id = 1>
  llvm.br ^next
^next:
  llvm.blocktag <id = 1> // error: llvm-declaration
  llvm.return
}
// -----
#a = #llvm.target_features<["+sse"]>
// -----
#a = #llvm.target_features<["sse"]> // error: invalid-attribute
// -----
#a = #llvm.target_features<["+a,+b"]> // error: invalid-attribute
// -----
#a = #llvm.alias_scope<id = "s", domain = <id = "d">>
// -----
#a = #llvm.alias_scope<id = 1, domain = <id = "d">> // error: invalid-attribute
