shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_gather %a on @grid grid_axes = [1] gather_axis = 1 : tensor<3x4xf32> -> tensor<3x12xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_gather %a on @grid grid_axes = [1] gather_axis = 1 : tensor<3x4xf32> -> tensor<1x12xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_gather %a on @grid grid_axes = [1] gather_axis = 1 : tensor<3x4xf32> -> tensor<?x12xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_gather %a on @grid grid_axes = [-1] gather_axis = 1 : tensor<3x4xf32> -> tensor<3x12xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_gather %a on @grid grid_axes = [1] gather_axis = -1 : tensor<3x4xf32> -> tensor<3x12xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_reduce %a on @grid grid_axes = [1, 0] reduction = max : tensor<3x4xf32> -> tensor<3x4xf64>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_reduce %a on @grid grid_axes = [1, 0] reduction = max : tensor<3x4xf32> -> tensor<?x4xf64>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_reduce %a on @grid grid_axes = [0, 0] reduction = max : tensor<3x4xf32> -> tensor<3x4xf64>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_slice %a on @grid grid_axes = [0] slice_axis = 1 : tensor<3x4xf32> -> tensor<3x2xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_slice %a on @grid grid_axes = [0] slice_axis = 1 : tensor<3x4xf32> -> tensor<1x2xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_slice %a on @grid grid_axes = [0] slice_axis = 1 : tensor<3x4xf32> -> tensor<?x2xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_slice %a on @grid grid_axes = [1] slice_axis = 1 : tensor<3x4xf32> -> tensor<3x2xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_slice %a on @grid grid_axes = [-1] slice_axis = 1 : tensor<3x4xf32> -> tensor<3x2xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_to_all %a on @grid grid_axes = [0] split_axis = 1 concat_axis = 0 : tensor<3x4xf32> -> tensor<6x2xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_to_all %a on @grid grid_axes = [0] split_axis = 1 concat_axis = 0 : tensor<3x4xf32> -> tensor<1x2xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_to_all %a on @grid grid_axes = [0] split_axis = 1 concat_axis = 0 : tensor<3x4xf32> -> tensor<?x2xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.all_to_all %a on @grid grid_axes = [-1] split_axis = 1 concat_axis = 0 : tensor<3x4xf32> -> tensor<6x2xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>, %i: index) {
  shard.broadcast %a on @grid grid_axes = [0, 1] root = [1, %i] : (tensor<3x4xf32>, index) -> tensor<3x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>, %i: index) {
  shard.broadcast %a on @grid grid_axes = [1, 1] root = [1, %i] : (tensor<3x4xf32>, index) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>, %i: index) {
  shard.broadcast %a on @grid grid_axes = [0, 1] root = [5, %i] : (tensor<3x4xf32>, index) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>, %i: index) {
  shard.broadcast %a on @grid grid_axes = [0] root = [1, %i] : (tensor<3x4xf32>, index) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<?x4xf32>, %i: index) {
  shard.broadcast %a on @grid grid_axes = [0, 1] root = [1, %i] : (tensor<?x4xf32>, index) -> tensor<?x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.gather %a on @grid grid_axes = [1] gather_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<9x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.gather %a on @grid grid_axes = [1] gather_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<1x4xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.gather %a on @grid grid_axes = [1] gather_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<?x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.gather %a on @grid grid_axes = [0] gather_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<9x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.gather %a on @grid grid_axes = [-1] gather_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<9x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.gather %a on @grid grid_axes = [1] gather_axis = -1 root = [2] : (tensor<3x4xf32>) -> tensor<9x4xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.scatter %a on @grid grid_axes = [1] scatter_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<1x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.scatter %a on @grid grid_axes = [1] scatter_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<?x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.scatter %a on @grid grid_axes = [1] scatter_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<2x4xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.scatter %a on @grid grid_axes = [0] scatter_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<1x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.scatter %a on @grid grid_axes = [-1] scatter_axis = 0 root = [2] : (tensor<3x4xf32>) -> tensor<1x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<1x4xf32>) {
  shard.scatter %a on @grid grid_axes = [1] scatter_axis = 0 root = [2] : (tensor<1x4xf32>) -> tensor<1x4xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.reduce %a on @grid grid_axes = [1] root = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.reduce %a on @grid grid_axes = [0] root = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.reduce %a on @grid grid_axes = [-1] root = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<?x4xf32>) {
  shard.reduce %a on @grid grid_axes = [1] root = [2] : (tensor<?x4xf32>) -> tensor<?x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.reduce_scatter %a on @grid grid_axes = [1] scatter_axis = 0 : tensor<3x4xf32> -> tensor<1x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.reduce_scatter %a on @grid grid_axes = [1] scatter_axis = 0 : tensor<3x4xf32> -> tensor<?x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.reduce_scatter %a on @grid grid_axes = [1] scatter_axis = 0 : tensor<3x4xf32> -> tensor<2x4xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.reduce_scatter %a on @grid grid_axes = [0] scatter_axis = 0 : tensor<3x4xf32> -> tensor<1x4xf32>  // error: shard-shape
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.reduce_scatter %a on @grid grid_axes = [-1] scatter_axis = 0 : tensor<3x4xf32> -> tensor<1x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.send %a on @grid grid_axes = [1] destination = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.send %a on @grid grid_axes = [0] destination = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.send %a on @grid grid_axes = [-1] destination = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<?x4xf32>) {
  shard.send %a on @grid grid_axes = [1] destination = [2] : (tensor<?x4xf32>) -> tensor<?x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.recv %a on @grid grid_axes = [1] source = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.recv %a on @grid grid_axes = [0] source = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.recv %a on @grid grid_axes = [-1] source = [2] : (tensor<3x4xf32>) -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<?x4xf32>) {
  shard.recv %a on @grid grid_axes = [1] source = [2] : (tensor<?x4xf32>) -> tensor<?x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.shift %a on @grid grid_axes = [1] shift_axis = 1 offset = 2 rotate : tensor<3x4xf32> -> tensor<3x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.shift %a on @grid grid_axes = [1] shift_axis = 1 offset = 2 rotate : tensor<3x4xf32> -> tensor<?x4xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.shift %a on @grid grid_axes = [0] shift_axis = 1 offset = 2 rotate : tensor<3x4xf32> -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<3x4xf32>) {
  shard.shift %a on @grid grid_axes = [-1] shift_axis = 1 offset = 2 rotate : tensor<3x4xf32> -> tensor<3x4xf32>  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f() {
  %r:2 = shard.grid_shape @grid axes = [1, 0] : index, index
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f() {
  %r:2 = shard.grid_shape @grid axes = [0, 0] : index, index  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f() {
  %r:2 = shard.grid_shape @grid axes = [1] : index, index  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f() {
  %r:3 = shard.process_multi_index on @grid : index, index, index
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f() {
  %r = shard.process_linear_index on @grid : index
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%i: index) {
  %r:2 = shard.neighbors_linear_indices on @grid[%i, %i, %i] split_axes = [1] : index, index
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<4x8xf32>) {
  %s = shard.sharding @grid split_axes = [[0], [1]] halo_sizes = [1, 2, 0, 1] : !shard.sharding
  %r = shard.shard %a to %s annotate_for_users : tensor<4x8xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<4x8xf32>) {
  %s = shard.sharding @grid split_axes = [[1], [1]] halo_sizes = [1, 2, 0, 1] : !shard.sharding  // error: shard-grid
  %r = shard.shard %a to %s annotate_for_users : tensor<4x8xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<4x8xf32>) {
  %s = shard.sharding @grid split_axes = [[0], [1]] halo_sizes = [1, 2, 0] : !shard.sharding  // error: shard-grid
  %r = shard.shard %a to %s annotate_for_users : tensor<4x8xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: tensor<?x8xf32>) {
  %s = shard.sharding @grid split_axes = [[0], [1]] halo_sizes = [1, 2, 0, 1] : !shard.sharding
  %r = shard.shard %a to %s annotate_for_users : tensor<?x8xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f() {
  %s = shard.sharding @grid split_axes = [[0], [1]] sharded_dims_offsets = [0, 2, 4, 0, 1, 3, 6] : !shard.sharding  // error: shard-grid
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: memref<4x8xf32>) {
  shard.update_halo %a on @grid split_axes = [[0]] halo_sizes = [1, 2] : memref<4x8xf32>
  return
}
// -----
shard.grid @grid(shape = 2x3x?)
func.func @f(%a: memref<?x8xf32>) {
  shard.update_halo %a on @grid split_axes = [[0]] halo_sizes = [1, 2] : memref<?x8xf32>
  return
}
