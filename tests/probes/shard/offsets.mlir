shard.grid @g(shape = 2)
func.func @f() {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 4, 8] : !shard.sharding
  return
}
// -----
shard.grid @g(shape = 2)
func.func @f() {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 9, 8] : !shard.sharding // error: shard-grid
  return
}
// -----
shard.grid @g(shape = 2)
func.func @f() {
  %s = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 4] : !shard.sharding // error: shard-grid
  return
}
// -----
shard.grid @g(shape = 0x?)
"shard.grid"() <{shape = array<i64: 2, -1>, sym_name = "h"}> : () -> () // error: shard-grid
