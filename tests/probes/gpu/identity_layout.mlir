// A map that leaves the indices as they are needs no values for its symbols.
func.func @unused_symbol() {
  %0 = gpu.alloc () : memref<8xi8, affine_map<(i)[n] -> (i)>>
  return
}
