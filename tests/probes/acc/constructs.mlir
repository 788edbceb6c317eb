acc.private.recipe @p : memref<4xf32> init {
^bb0(%x: memref<4xf32>):
  acc.yield %x : memref<4xf32>
} destroy {
^bb0(%x: memref<4xf32>, %y: memref<4xf32>):
  acc.terminator
}
func.func @f(%a: memref<4xf32>) {
  %0 = acc.private varPtr(%a : memref<4xf32>) recipe(@p) -> memref<4xf32>
  acc.parallel private(%0 : memref<4xf32>) {
    acc.yield
  }
  return
}
// -----
acc.firstprivate.recipe @p : memref<4xf32> init {
^bb0(%x: memref<4xf32>):
  acc.yield %x : memref<4xf32>
} copy {
^bb0(%x: memref<4xf32>, %y: memref<4xf32>):
  acc.terminator
}
func.func @f(%a: memref<4xf32>) {
  %0 = acc.firstprivate varPtr(%a : memref<4xf32>) recipe(@p) -> memref<4xf32>
  acc.kernels firstprivate(%0 : memref<4xf32>) {
    acc.terminator
  }
  return
}
// -----
acc.reduction.recipe @p : memref<4xf32> reduction_operator <add> init {
^bb0(%x: memref<4xf32>):
  acc.yield %x : memref<4xf32>
} combiner {
^bb0(%x: memref<4xf32>, %y: memref<4xf32>):
  acc.yield %x : memref<4xf32>
}
func.func @f(%a: memref<4xf32>) {
  %0 = acc.reduction varPtr(%a : memref<4xf32>) recipe(@p) -> memref<4xf32>
  acc.serial reduction(%0 : memref<4xf32>) {
    acc.yield
  }
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  acc.loop gang control(%i : i32) = (%a : i32) to (%b : i32) step (%c : i32) {
    acc.yield
  } attributes {inclusiveUpperbound = array<i1: true>, collapse = [1], collapseDeviceType = [#acc.device_type<none>], independent = [#acc.device_type<none>]}
  return
}
// -----
func.func @f(%b: memref<i32>, %a: memref<i32>) {
  acc.atomic.read %a = %b : memref<i32>, memref<i32>, i32
  return
}
// -----
func.func @f(%a: memref<i32>, %b: i32) {
  acc.atomic.write %a = %b : memref<i32>, i32
  return
}
// -----
func.func @f(%a: memref<i32>, %b: memref<i32>) {
  acc.atomic.capture {
    acc.atomic.update %a : memref<i32> {
    ^bb0(%old: i32):
      acc.yield %old : i32
    }
    acc.atomic.read %b = %a : memref<i32>, memref<i32>, i32
  }
  return
}
// -----
func.func @f(%a: i32) {
  acc.set device_num(%a : i32)
  acc.init
  acc.wait(%a : i32) async(%a : i32) wait_devnum(%a : i32)
  return
}
// -----
func.func @f(%b: memref<i32>) {
  acc.atomic.read %b = %b : memref<i32>, memref<i32>, i32 // error: acc-construct
  return
}
// -----
func.func @f(%arg0: memref<i32>) {
  "acc.atomic.capture"() ({ // error: acc-construct
    "acc.atomic.update"(%arg0) ({
    ^bb0(%arg2: i32):
      "acc.yield"(%arg2) : (i32) -> ()
    }) : (memref<i32>) -> ()
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}
// -----
func.func @f(%a: i32, %b: i32, %c: i32) {
  acc.loop gang control(%i : i32) = (%a : i32) to (%b : i32) step (%c : i32) { // error: acc-construct
    acc.yield
  } attributes {inclusiveUpperbound = array<i1: true>, collapse = [1], collapseDeviceType = [#acc.device_type<none>], independent = [#acc.device_type<star>]}
  return
}
// -----
acc.private.recipe @p : i1 init { // error: acc-construct
^bb0(%x: memref<4xf32>):
  acc.yield %x : memref<4xf32>
} destroy {
^bb0(%x: memref<4xf32>, %y: memref<4xf32>):
  acc.terminator
}
func.func @f(%a: memref<4xf32>) {
  %0 = acc.private varPtr(%a : memref<4xf32>) recipe(@p) -> memref<4xf32>
  acc.parallel private(%0 : memref<4xf32>) {
    acc.yield
  }
  return
}
// -----
func.func @f(%a: memref<i32>, %b: memref<i32>) {
  acc.atomic.capture {
    acc.atomic.update %a : memref<i32> { // error: acc-construct
    ^bb0(%old: i32):
    }
    acc.atomic.read %b = %a : memref<i32>, memref<i32>, i32
  }
  return
}
// -----
func.func @f(%a: memref<i1>, %b: i32) {
  acc.atomic.write %a = %b : memref<i1>, i32 // error: acc-construct
  return
}
// -----
"acc.private.recipe"() <{sym_name = "p", type = memref<4xf32>}> ({
^bb0(%arg3: memref<4xf32>):
  "acc.yield"(%arg3) : (memref<4xf32>) -> ()
}, {
^bb0(%arg1: memref<4xf32>, %arg2: memref<4xf32>):
  "acc.terminator"() : () -> ()
}) : () -> ()
"func.func"() <{function_type = (memref<4xf32>) -> (), sym_name = "f"}> ({
^bb0(%arg0: memref<4xf32>):
  %0 = "acc.private"(%arg0) <{dataClause = #acc<data_clause acc_private>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, structured = true, varType = f32}> : (memref<4xf32>) -> memref<4xf32> // error: acc-data
  "acc.parallel"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0>}> ({
    "acc.yield"() : () -> ()
  }) : (memref<4xf32>) -> ()
  "func.return"() : () -> ()
}) : () -> ()
// -----
"acc.private.recipe"() <{sym_name = "p", type = memref<4xf32>}> ({
^bb0(%arg3: memref<4xf32>):
  "acc.yield"(%arg3) : (memref<4xf32>) -> ()
}, {
^bb0(%arg1: memref<4xf32>, %arg2: memref<4xf32>):
  "acc.terminator"() : () -> ()
}) : () -> ()
"func.func"() <{function_type = (!llvm.ptr) -> (), sym_name = "f"}> ({ // error: region-arguments
^bb0(%arg0: memref<4xf32>):
  %0 = "acc.private"(%arg0) <{dataClause = #acc<data_clause acc_private>, implicit = false, modifiers = #acc<data_clause_modifier none>, operandSegmentSizes = array<i32: 1, 0, 0, 0>, recipe = @p, structured = true, varType = f32}> : (memref<4xf32>) -> memref<4xf32>
  "acc.parallel"(%0) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0>}> ({
    "acc.yield"() : () -> ()
  }) : (memref<4xf32>) -> ()
  "func.return"() : () -> ()
}) : () -> ()
// -----
acc.reduction.recipe @p : memref<4xf32> reduction_operator <add> init {
^bb0(%x: memref<4xf32>):
  acc.yield %x : memref<4xf32>
} combiner {
^bb0(%x: memref<4xf32>, %y: memref<4xf32>):
  acc.yield %x : memref<4xf32>
}
func.func @f(%a: memref<4xf32>) {
  %0 = acc.reduction varPtr(%a : memref<4xf32>) recipe(@f) -> memref<4xf32> // error: symbol-kind
  acc.serial reduction(%0 : memref<4xf32>) {
    acc.yield
  }
  return
}
