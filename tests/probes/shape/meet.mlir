func.func @index_beside_any_shape(%n: index, %extents: tensor<?xindex>) {
  %0 = shape.meet %n, %extents : index, tensor<?xindex> -> !shape.shape
  return
}
