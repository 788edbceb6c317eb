func.func @steps(%n: index, %b: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %back = arith.subi %c0, %c1 : index
  %large = arith.constant 200 : i8
  scf.for %i = %n to %c0 step %back { // warning: non-positive-step
  }
  scf.for %i = %c0 to %n step %n {
  }
  scf.for unsigned %i = %b to %b step %large : i8 {
  }
  scf.for %i = %b to %b step %large : i8 { // warning: non-positive-step
  }
  scf.parallel (%i) = (%c0) to (%n) step (%back) { // warning: non-positive-step
  }
  scf.forall (%i) = (0) to (4) step (0) { // warning: non-positive-step
  }
  affine.parallel (%i) = (0) to (4) step (0) { // warning: non-positive-step
  }
  %positive = arith.cmpi sgt, %back, %c0 : index
  scf.if %positive {
    scf.for %i = %c0 to %n step %back {
    }
  }
  return
}
// -----
func.func @affine(%n: index, %m: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %back = arith.constant -2 : index
  %a = affine.apply affine_map<(d)[s] -> (d mod s)>(%n)[%c2]
  %b = affine.apply affine_map<(d)[s] -> (d mod s)>(%n)[%n]
  %c = affine.apply affine_map<(d)[s] -> (d mod s)>(%n)[%c0] // warning: division-by-zero
  %d = affine.min affine_map<(d)[s] -> (d ceildiv s, 1)>(%n)[%back] // warning: negative-divisor
  %e = affine.apply affine_map<(d) -> ((d * -2) floordiv 3)>(%n)
  %f = affine.load %m[%n floordiv 0] : memref<?xf32> // warning: division-by-zero
  affine.for %i = 0 to affine_map<(d) -> (d floordiv -4)>(%n) { // warning: negative-divisor
  }
  %g:2 = affine.delinearize_index %n into (%c0, %c2) : index, index
  %h:2 = affine.delinearize_index %n into (%c2, %c0) : index, index // warning: division-by-zero
  return
}
// -----
llvm.func @llvm(%x: i32) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %a = llvm.sdiv %x, %zero : i32 // warning: division-by-zero
  %b = llvm.urem %x, %zero : i32 // warning: division-by-zero
  %c = llvm.udiv %zero, %x : i32
  %safe = llvm.icmp "ne" %zero, %zero : i32
  llvm.cond_br %safe, ^divide, ^end
^divide:
  %d = llvm.sdiv %x, %zero : i32
  llvm.br ^end
^end:
  llvm.return
}
// -----
func.func @by_a_counter(%x: index) {
  affine.for %i = -2 to 3 {
    %a = arith.divsi %x, %i : index // warning: division-by-zero
  }
  affine.for %i = -3 to 4 step 2 {
    %a = arith.divsi %x, %i : index
  }
  return
}
