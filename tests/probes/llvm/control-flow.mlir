func.func @f(%c: i1, %a: i32) {
  llvm.cond_br %c weights([1, 2]), ^one(%a : i32), ^two
^one(%n: i32):
  llvm.br ^two
^two:
  return
}
// -----
func.func @f(%a: i32, %b: f32) {
  llvm.switch %a : i32, ^one(%b : f32) [
    1: ^two,
    -2: ^one(%b : f32)
  ] {branch_weights = array<i32: 1, 2, 3>}
^one(%n: f32):
  llvm.unreachable
^two:
  return
}
// -----
func.func @f(%a: i32) {
  llvm.switch %a : i32, ^one []
^one:
  return
}
// -----
func.func @f(%a: !llvm.ptr, %b: f32) {
  llvm.indirectbr %a : !llvm.ptr, [
  ^one(%b : f32),
  ^two
  ]
^one(%n: f32):
  llvm.unreachable
^two:
  return
}
// -----
func.func @f(%p: !llvm.ptr, %a: i32) {
  %0 = llvm.call %p(%a) : !llvm.ptr, (i32 {llvm.noundef}) -> f32
  return
}
// -----
func.func @f(%p: !llvm.ptr, %a: i32, %b: f32) {
  llvm.call fastcc tail %p(%a) ["tag"(%b : f32), "bare"()] : !llvm.ptr, (i32) -> ()
  return
}
// -----
func.func @f(%a: i32, %b: i32) {
  %0 = llvm.call_intrinsic "llvm.smin"(%a, %b) : (i32, i32) -> i32
  return
}
// -----
func.func @f(%c: i1, %p: !llvm.ptr, %a: i32) {
  llvm.intr.assume %c ["align"(%p, %a : !llvm.ptr, i32)] : i1
  return
}
// -----
func.func @f(%a: i32) {
  %0 = llvm.inline_asm has_side_effects tail_call_kind = <tail> "mov $0, $1", "=r,r" %a : (i32) -> i32
  return
}
// -----
llvm.func @g(i32) -> f32
llvm.func @h()
llvm.func @f(%a: i32) -> f32 {
  llvm.call @h() : () -> ()
  %0 = llvm.call @g(%a) : (i32) -> f32
  llvm.return %0 : f32
}
// -----
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.func @f(%a: !llvm.ptr, %b: f64) {
  %0 = llvm.call @log(%a, %b) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  llvm.return
}
// -----
llvm.func @g(i32) -> i32
llvm.func @f(%a: i32) -> i32 attributes {personality = @g} {
  %t = llvm.mlir.zero : !llvm.ptr
  %0 = llvm.invoke @g(%a) to ^next(%a : i32) unwind ^pad : (i32) -> i32
^next(%n: i32):
  llvm.return %n : i32
^pad:
  %1 = llvm.landingpad cleanup (catch %t : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.resume %1 : !llvm.struct<(ptr, i32)>
}
// -----
llvm.func @f() -> !llvm.ptr {
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.br ^next
^next:
  llvm.blocktag <id = 1>
  llvm.return %0 : !llvm.ptr
}
// -----
func.func @f(%c: i1, %a: i32) {
  llvm.cond_br %c weights([1, 2]), ^one(%a : i32), ^two
^one(%n: i32):
  llvm.br ^one // error: branch-mismatch
^two:
  return
}
// -----
func.func @f(%a: i32, %b: f32) {
  llvm.switch %a : i32, ^one(%b : f32) [ // error: branch-mismatch
    1: ^two,
    -2: ^two(%b : f32)
  ] {branch_weights = array<i32: 1, 2, 3>}
^one(%n: f32):
  llvm.unreachable
^two:
  return
}
// -----
func.func @f(%c: i1, %a: i1) {
  llvm.cond_br %c weights([1, 2]), ^one(%a : i1), ^two // error: branch-mismatch
^one(%n: i32):
  llvm.br ^two
^two:
  return
}
// -----
llvm.func @g(i32) -> i8
llvm.func @h()
llvm.func @f(%a: i32) -> f32 {
  llvm.call @h() : () -> ()
  %0 = llvm.call @g(%a) : (i32) -> f32 // error: call-mismatch
  llvm.return %0 : f32
}
// -----
llvm.func @log(!llvm.ptr, ...) -> i32
llvm.func @f(%a: !llvm.ptr, %b: f64) {
  %0 = llvm.call @log(%a, %b) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i64 // error: call-mismatch
  llvm.return
}
// -----
llvm.func @g(i32) -> f32
llvm.func @h()
llvm.func @f(%a: i32) -> f32 {
  llvm.call @h() : () -> ()
  %0 = llvm.call @h(%a) : (i32) -> f32 // error: call-mismatch
  llvm.return %0 : f32
}
// -----
llvm.func @log(vector<4x!llvm.ptr>, ...) -> i32
llvm.func @f(%a: vector<4x!llvm.ptr>, %b: f64) {
  %0 = llvm.call @log(%a, %b) vararg(!llvm.func<i32 (ptr, ...)>) : (vector<4x!llvm.ptr>, f64) -> i32 // error: call-mismatch
  llvm.return
}
// -----
func.func @f(%p: f16, %a: i32) {
  %0 = llvm.call %p(%a) : f16, (i32 {llvm.noundef}) -> f32 // error: call-mismatch
  return
}
// -----
llvm.func @f() -> !llvm.ptr {
  %0 = llvm.blockaddress <function = @f, tag = <id = 5>> : !llvm.ptr // error: llvm-declaration
  llvm.br ^next
^next:
  llvm.blocktag <id = 1>
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.func @g(i32) -> i32
llvm.func @f(%a: i32) -> i32 attributes {} {
  %t = llvm.mlir.zero : !llvm.ptr
  %0 = llvm.invoke @g(%a) to ^next(%a : i32) unwind ^pad : (i32) -> i32
^next(%n: i32):
  llvm.return %n : i32
^pad:
  %1 = llvm.landingpad cleanup (catch %t : !llvm.ptr) : !llvm.struct<(ptr, i32)> // error: llvm-exception
  llvm.resume %1 : !llvm.struct<(ptr, i32)>
}
// -----
func.func @f() { // error: region-arguments
^bb1(%0: f32):  // pred: ^bb0
  "llvm.unreachable"() : () -> ()
^bb2:  // pred: ^bb0
  return
}
// -----
llvm.func @g(i32) -> f32
llvm.func @h()
llvm.func @f(%a: i32) -> !llvm.ptr<1> {
  llvm.call @h() : () -> ()
  %0 = llvm.call @g(%a) : (i32) -> f32
  llvm.return %0 : f32 // error: return-mismatch
}
// -----
func.func @f(%arg0: i8, %arg1: f32) {
  "llvm.switch"(%arg0, %arg1, %arg1)[^bb1, ^bb2, ^bb1] <{branch_weights = array<i32: 1, 2, 3>, case_operand_segments = array<i32: 0, 1>, case_values = dense<[1, -2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i8, f32, f32) -> () // error: switch-cases
^bb1(%0: f32):  // 2 preds: ^bb0, ^bb0
  "llvm.unreachable"() : () -> ()
^bb2:  // pred: ^bb0
  return
}
// -----
llvm.func @g(i32) -> f32
llvm.func @f(%a: i32) -> f32 {
  llvm.call @h() : () -> () // error: undefined-symbol
  %0 = llvm.call @g(%a) : (i32) -> f32
  llvm.return %0 : f32
}
