func.func @f(%v: vector<2xindex>) {
  %r = vector.bitcast %v : vector<2xindex> to vector<2xi32> // error: cast-incompatible
  return
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @f(%v: vector<2xindex>) {
    %r = vector.bitcast %v : vector<2xindex> to vector<2xi32>
    return
  }
}
// -----
func.func @f(%v: vector<1xf32>, %m: memref<8xindex>, %i: index) {
  vector.transfer_write %v, %m[%i] : vector<1xf32>, memref<8xindex> // error: vector-transfer
  return
}
// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @f(%v: vector<1xf32>, %m: memref<8xindex>, %i: index) {
    vector.transfer_write %v, %m[%i] : vector<1xf32>, memref<8xindex>
    return
  }
}
// -----
func.func @f(%v: vector<2xf32>) {
  %r = vector.shuffle %v, %v [-0, 1] : vector<2xf32>, vector<2xf32>
  return
}
