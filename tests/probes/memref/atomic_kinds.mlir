func.func @unchecked_kind(%cell: memref<i32>, %n: i32) {
  %old = memref.atomic_rmw maxnumf %n, %cell[] : (i32, memref<i32>) -> i32
  return
}

// -----
func.func @checked_kind(%cell: memref<i32>, %n: i32) {
  %old = memref.atomic_rmw maximumf %n, %cell[] : (i32, memref<i32>) -> i32 // error: combining-kind
  return
}
