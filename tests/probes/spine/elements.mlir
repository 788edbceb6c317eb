!handles = memref<4x!pdl.value> // error: invalid-type

// -----
!token = !async.token
!tokens = memref<*x!token> // error: invalid-type

// -----
!lanes = vector<4x!llvm.struct<(i8)>> // error: invalid-type

// -----
!addresses = vector<4x!llvm.ptr>
!pointer = !ptr.ptr<#ptr.generic_space>
!pointers = vector<4x!pointer>
!table = memref<4x!pointer>
!handles = tensor<4x!pdl.value>

// -----
%0 = "memref.alloc"() <{operandSegmentSizes = array<i64: 0, 0>}> : () -> memref<f32> // error: segment-sizes

// -----
%0 = "memref.alloc"() {operand_segment_sizes = dense<0> : vector<2xi32>} : () -> memref<f32>
