func.func @f(%a: !llvm.ptr<3>, %b: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %a, %b, 16, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: i64) {
  nvvm.st.bulk %a, size = %b, init = 0 : !llvm.ptr
  return
}
// -----
func.func @f(%arg0: !llvm.ptr, %arg1: i64) {
  "nvvm.st.bulk"(%arg0, %arg1) <{initVal = 5 : i64}> : (!llvm.ptr, i64) -> () // error: nvvm-intrinsic
  return
}
// -----
func.func @f(%a: !llvm.ptr<3>, %b: !llvm.ptr<1>) {
  nvvm.cp.async.shared.global %a, %b, 3, cache = cg : !llvm.ptr<3>, !llvm.ptr<1> // error: nvvm-intrinsic
  return
}
