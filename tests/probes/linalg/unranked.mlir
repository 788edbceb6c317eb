func.func @copied_whole(%from: memref<*xi8>, %to: memref<*xi8>) {
  linalg.copy ins(%from : memref<*xi8>) outs(%to : memref<*xi8>)
  return
}

// -----
#point = affine_map<() -> ()>
func.func @passed_whole(%any: tensor<*xi8>, %out: tensor<index>) {
  %0 = linalg.generic {indexing_maps = [#point, #point], iterator_types = []}
      ins(%any : tensor<*xi8>) outs(%out : tensor<index>) {
  ^bb0(%whole: tensor<*xi8>, %old: index):
    %rank = tensor.rank %whole : tensor<*xi8>
    linalg.yield %rank : index
  } -> tensor<index>
  return
}

// -----
func.func @indexed(%from: memref<*xi8>, %to: memref<4xi8>) {
  linalg.copy ins(%from : memref<*xi8>) outs(%to : memref<4xi8>) // error: linalg-operands // compiler: nowhere
  return
}
