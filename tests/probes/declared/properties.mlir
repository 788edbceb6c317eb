func.func @f(%i32: i32) {
  %0 = "arith.minui"(%i32, %i32) {note = 1} : (i32, i32) -> i32
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "arith.minui"(%i32, %i32) <{note = 1}> : (i32, i32) -> i32 // error: invalid-properties
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "arith.minui"(%i32, %i32) <{}> : (i32, i32) -> i32 // error: invalid-properties
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "arith.addi"(%i32, %i32) <{}> : (i32, i32) -> i32
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "arith.addi"(%i32, %i32) <1> : (i32, i32) -> i32 // error: invalid-properties
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "arith.addi"(%i32, %i32) <{later = #arith.overflow<nsw>}> : (i32, i32) -> i32
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "arith.addi"(%i32, %i32) <{overflow_flags = #arith.overflow<nsw>}> : (i32, i32) -> i32 // warning: unknown-property
  return
}
// -----
func.func @f() {
  %0 = "arith.constant"() <{value = 1 : i32}> {value = 1 : i64} : () -> i32
  return
}
// -----
func.func @f() {
  %0 = "arith.constant"() <{value = 1 : i64}> {value = 1 : i32} : () -> i32 // error: type-relation
  return
}
// -----
func.func @f() {
  %0 = "memref.alloca"() {operandSegmentSizes = array<i32: 0>} : () -> memref<f32>
  return
}
// -----
func.func @f() {
  %0 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32> // error: segment-sizes
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "llvm.add"(%i32, %i32) <{overflowFlags = 3 : i32}> : (i32, i32) -> i32
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "llvm.add"(%i32, %i32) <{overflowFlags = 4 : i32}> : (i32, i32) -> i32 // error: attribute-constraint
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "llvm.add"(%i32, %i32) <{overflowFlags = -1 : i32}> : (i32, i32) -> i32 // error: attribute-constraint
  return
}
// -----
func.func @f(%i32: i32) {
  %0 = "llvm.add"(%i32, %i32) <{overflowFlags = "nsw"}> : (i32, i32) -> i32 // error: attribute-constraint
  return
}
// -----
func.func @f() {
  %q = "toy.pointer"() : () -> !ptr.ptr<#ptr.generic_space>
  %0 = "ptr.load"(%q) <{alignment = [4], ordering = 2 : i32, volatile_}> : (!ptr.ptr<#ptr.generic_space>) -> i32
  return
}
// -----
func.func @f() {
  %q = "toy.pointer"() : () -> !ptr.ptr<#ptr.generic_space>
  %0 = "ptr.load"(%q) <{alignment = 4}> : (!ptr.ptr<#ptr.generic_space>) -> i32 // error: attribute-constraint
  return
}
// -----
func.func @f() {
  %q = "toy.pointer"() : () -> !ptr.ptr<#ptr.generic_space>
  %0 = "ptr.load"(%q) <{alignment = [4], ordering = 9 : i32}> : (!ptr.ptr<#ptr.generic_space>) -> i32 // error: attribute-constraint
  return
}
// -----
func.func @f() {
  %q = "toy.pointer"() : () -> !ptr.ptr<#ptr.generic_space>
  %0 = "ptr.load"(%q) <{volatile_ = 1}> : (!ptr.ptr<#ptr.generic_space>) -> i32 // error: attribute-constraint // compiler: nowhere
  return
}
// -----
"builtin.module"() <{note = 1}> ({
^bb0:
}) : () -> ()
// -----
"builtin.module"()  ({ // error: attribute-prefix
^bb0:
}) {note = 1} : () -> ()
