wasmssa.import_global "i" from "m" as @h mutable : i32
wasmssa.global exported @g i32 mutable : {
  %0 = wasmssa.const 1 : i32
  wasmssa.return %0 : i32
}
wasmssa.func exported @f(%a: !wasmssa<local ref to i32>) -> i32 {
  %0 = wasmssa.const 1 : i32
  wasmssa.local_set %a : ref to i32 to %0 : i32
  %1 = wasmssa.local_get %a : ref to i32
  wasmssa.return %1 : i32
}
// -----
wasmssa.import_global "i" from "m" as @h mutable : i32
wasmssa.global exported @g i32 mutable : {
  %0 = wasmssa.const 1 : i32
  wasmssa.return %0 : i32
}
wasmssa.func exported @f(%a: !wasmssa<local ref to i32>) -> i32 {
  %0 = wasmssa.const 1 : i64
  wasmssa.local_set %a : ref to i32 to %0 : i64 // error: type-relation
  %1 = wasmssa.local_get %a : ref to i32
  wasmssa.return %1 : i32
}
// -----
func.func @f(%i32: i32) {
  %r = wasmssa.extend 16 low bits from %i32 : i32
  return
}
// -----
func.func @f(%i32: i32) {
  %r = wasmssa.extend 32 low bits from %i32 : i32 // error: attribute-constraint
  return
}
// -----
func.func @f(%i32: i32) {
  %r = wasmssa.extend 7 low bits from %i32 : i32 // error: attribute-constraint
  return
}
// -----
func.func @f(%i32: i32) {
  %r = wasmssa.reinterpret %i32 : i32 as f32
  return
}
// -----
func.func @f(%i32: i32) {
  %r = wasmssa.reinterpret %i32 : i32 as i32 // error: type-relation
  return
}
// -----
func.func @f(%i32: i32) {
  %r = wasmssa.reinterpret %i32 : i32 as f64 // error: type-relation
  return
}
