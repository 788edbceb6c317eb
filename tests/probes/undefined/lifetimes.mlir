func.func @uses(%m: memref<4xf32>, %p: i1) -> memref<4xf32> {
  %c0 = arith.constant 0 : index
  %view = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  %x = memref.load %view[%c0] : memref<2xf32, strided<[1]>>
  memref.dealloc %m : memref<4xf32>
  %n = memref.dim %m, %c0 : memref<4xf32>
  "toy.note"(%m) : (memref<4xf32>) -> ()
  memref.store %x, %view[%c0] : memref<2xf32, strided<[1]>> // warning: use-after-free
  scf.if %p {
    linalg.fill ins(%x : f32) outs(%m : memref<4xf32>) // warning: use-after-free
    memref.dealloc %m : memref<4xf32> // warning: double-free
  }
  cf.br ^end
^end:
  return %m : memref<4xf32> // warning: use-after-free
}
// -----
func.func @on_one_path(%m: memref<f32>, %n: memref<f32>, %p: i1) {
  scf.if %p {
    memref.dealloc %m : memref<f32>
  }
  %x = memref.load %m[] : memref<f32>
  cf.cond_br %p, ^free, ^keep
^free:
  memref.dealloc %n : memref<f32>
  return
^keep:
  %y = memref.load %n[] : memref<f32>
  memref.dealloc %n : memref<f32>
  return
}
// -----
func.func @in_loops(%a: memref<f32>, %b: memref<f32>, %c: memref<f32>, %n: index) {
  affine.for %i = 0 to 2 {
    %own = memref.alloc() : memref<f32>
    %x = memref.load %own[] : memref<f32>
    memref.dealloc %own : memref<f32>
    memref.dealloc %a : memref<f32> // warning: double-free
  }
  affine.for %i = 0 to 1 {
    memref.dealloc %b : memref<f32>
  }
  %last = affine.for %i = 0 to 9 iter_args(%old = %c) -> memref<f32> {
    memref.dealloc %old : memref<f32>
    %new = memref.alloc() : memref<f32>
    affine.yield %new : memref<f32>
  }
  return
}
// -----
func.func @moved(%m: memref<2xf32>, %d: memref<2xf32>) {
  %larger = memref.realloc %m : memref<2xf32> to memref<4xf32>
  %x = affine.load %larger[0] : memref<4xf32>
  %y = affine.load %m[0] : memref<2xf32> // warning: use-after-free
  gpu.dealloc %d : memref<2xf32>
  gpu.dealloc %d : memref<2xf32> // warning: double-free
  return
}
// -----
func.func @stack() -> (memref<?xf32>, memref<4xf32>) {
  %local = memref.alloca() : memref<4xf32>
  %view = memref.cast %local : memref<4xf32> to memref<?xf32>
  %heap = memref.alloc() : memref<4xf32>
  %same = memref.alloca_scope -> memref<4xf32> {
    memref.alloca_scope.return %local : memref<4xf32>
  }
  %gone = memref.alloca_scope -> memref<4xf32> {
    %inner = memref.alloca() : memref<4xf32>
    memref.alloca_scope.return %inner : memref<4xf32> // warning: stack-buffer-returned
  }
  return %view, %heap : memref<?xf32>, memref<4xf32> // warning: stack-buffer-returned
}
// -----
llvm.func @pointer(%n: i64) -> !llvm.ptr {
  %p = llvm.alloca %n x i32 : (i64) -> !llvm.ptr
  %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.return %q : !llvm.ptr // warning: stack-buffer-returned
}
llvm.func @loaded(%n: i64) -> !llvm.ptr {
  %p = llvm.alloca %n x !llvm.ptr : (i64) -> !llvm.ptr
  %q = llvm.load %p : !llvm.ptr -> !llvm.ptr
  llvm.return %q : !llvm.ptr
}
