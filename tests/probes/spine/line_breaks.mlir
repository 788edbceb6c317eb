// A unit attribute on a line of its own looks like the first op of a region.
module attributes {
  gpu.container_module
} {
  func.func @f(%m: memref<4xf32> {
    my.marked
  }) attributes {
    llvm.emit_c_interface
  } {
    linalg.map {
      math.absf
    } ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
    "my.op"() {
      my.flag
    } : () -> ()
    return
  }
}

// -----
llvm.func @op_after_a_label() {
  llvm.br ^tagged
^tagged: llvm.blocktag <id = 3>
  llvm.return
}

// -----
pdl.pattern : benefit(1) {
  %x = operand
  %root = operation
    "my.op"(%x : !pdl.value)
  rewrite %root with "lower"
}
