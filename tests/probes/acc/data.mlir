func.func @f(%l: index, %e: index, %a: memref<4xf32>) {
  %b = acc.bounds lowerbound(%l : index) extent(%e : index)
  %0 = acc.copyin varPtr(%a : memref<4xf32>) bounds(%b) -> memref<4xf32> {dataClause = #acc<data_clause acc_copy>, modifiers = #acc<data_clause_modifier readonly>}
  acc.copyout accPtr(%0 : memref<4xf32>) to varPtr(%a : memref<4xf32>) {dataClause = #acc<data_clause acc_copy>, modifiers = #acc<data_clause_modifier zero>}
  return
}
// -----
func.func @f(%a: !llvm.ptr) {
  %0 = acc.create varPtr(%a : !llvm.ptr) varType(f32) -> !llvm.ptr {dataClause = #acc<data_clause acc_create_zero>, modifiers = #acc<data_clause_modifier zero>}
  acc.delete accPtr(%0 : !llvm.ptr) {dataClause = #acc<data_clause acc_create>, modifiers = #acc<data_clause_modifier zero>}
  return
}
// -----
func.func @f(%a: memref<4xf32>, %q: i32) {
  %0 = acc.attach varPtr(%a : memref<4xf32>) -> memref<4xf32> {dataClause = #acc<data_clause acc_attach>, modifiers = #acc<data_clause_modifier none>}
  acc.enter_data async(%q : i32) wait_devnum(%q : i32) wait(%q : i32) dataOperands(%0 : memref<4xf32>)
  acc.detach accPtr(%0 : memref<4xf32>) {dataClause = #acc<data_clause acc_attach>}
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %0 = acc.cache varPtr(%a : memref<4xf32>) -> memref<4xf32> {dataClause = #acc<data_clause acc_cache>, modifiers = #acc<data_clause_modifier readonly>}
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %0 = acc.use_device varPtr(%a : memref<4xf32>) -> memref<4xf32>
  acc.host_data dataOperands(%0 : memref<4xf32>) {
    acc.terminator
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %0 = acc.getdeviceptr varPtr(%a : memref<4xf32>) -> memref<4xf32>
  acc.update dataOperands(%0 : memref<4xf32>)
  acc.update_host accPtr(%0 : memref<4xf32>) to varPtr(%a : memref<4xf32>) {dataClause = #acc<data_clause acc_update_self>}
  acc.exit_data dataOperands(%0 : memref<4xf32>)
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %in = acc.copyin varPtr(%a : memref<4xf32>) -> memref<4xf32>
  %0 = acc.declare_enter dataOperands(%in : memref<4xf32>)
  acc.declare_exit token(%0) dataOperands(%in : memref<4xf32>)
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %0 = acc.firstprivate_map varPtr(%a : memref<4xf32>) -> memref<4xf32>
  %1 = acc.present varPtr(%a : memref<4xf32>) -> memref<4xf32>
  %2 = acc.declare_link varPtr(%a : memref<4xf32>) -> memref<4xf32>
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %in = acc.copyin varPtr(%a : memref<4xf32>) -> memref<4xf32>
  acc.data dataOperands(%in : memref<4xf32>) {
    acc.kernels dataOperands(%in : memref<4xf32>) {
      acc.terminator
    }
    acc.terminator
  }
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %0 = acc.cache varPtr(%a : memref<4xf32>) -> memref<4xf32> {dataClause = #acc<data_clause acc_cache>, modifiers = #acc<data_clause_modifier readonly,capture>} // error: acc-data
  return
}
// -----
func.func @f(%a: memref<4xf32>) {
  %0 = acc.cache varPtr(%a : memref<4xf32>) -> memref<4xf32> {dataClause = #acc<data_clause acc_copy>, modifiers = #acc<data_clause_modifier readonly>} // error: acc-data
  return
}
// -----
func.func @f(%arg0: memref<4xf32>) {
  %0 = "acc.cache"(%arg0) <{dataClause = #acc<data_clause acc_cache>, implicit = false, modifiers = #acc<data_clause_modifier readonly>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = memref<4xf32>}> : (memref<4xf32>) -> memref<4xf32> // error: acc-data
  return
}
// -----
func.func @f(%a: memref<f32>) {
  %0 = acc.use_device varPtr(%a : memref<f32>) -> memref<4xf32> // error: acc-data
  acc.host_data dataOperands(%0 : memref<4xf32>) {
    acc.terminator
  }
  return
}
