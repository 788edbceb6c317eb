llvm.func internal hidden local_unnamed_addr fastcc @f(%a: !llvm.ptr {llvm.noalias, llvm.align = 8 : i64}, %b: i32 {llvm.signext}) -> (i32 {llvm.zeroext}) vscale_range(1, 4) attributes {no_inline, optimize_none} {
  llvm.return %b : i32
}
// -----
llvm.func extern_weak @f(!llvm.ptr {llvm.byval = i32}, i32 {llvm.range = #llvm.constant_range<i32, 0, 8>}) -> (!llvm.ptr {llvm.nonnull})
// -----
llvm.mlir.global internal constant @s("hello") {addr_space = 1 : i32}
llvm.mlir.global @n(3 : i32) : i32
llvm.func @f() {
  %0 = llvm.mlir.addressof @s : !llvm.ptr<1>
  %1 = llvm.mlir.addressof @f : !llvm.ptr
  %2 = llvm.dso_local_equivalent @f : !llvm.ptr
  llvm.return
}
// -----
llvm.mlir.global private hidden thread_local unnamed_addr constant @a("ab") : !llvm.array<2 x i8>
// -----
llvm.mlir.global common @a(0 : i32) : i32
llvm.mlir.global common @b(dense<0.0> : vector<4xf32>) : vector<4xf32>
// -----
llvm.mlir.global appending @a() : !llvm.array<2 x i8>
// -----
llvm.mlir.global internal @a() : i64 {
  %0 = llvm.mlir.constant(1 : i64) : i64
  llvm.return %0 : i64
}
// -----
llvm.comdat @c {
  llvm.comdat_selector @any any
}
llvm.mlir.global @a(1 : i64) comdat(@c::@any) : i64
llvm.func @f() comdat(@c::@any) {
  llvm.return
}
// -----
llvm.mlir.global @n(3 : i32) : i32
llvm.mlir.alias weak hidden @other : i32 {
  %0 = llvm.mlir.addressof @n : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @f() {
  %0 = llvm.mlir.addressof @other : !llvm.ptr
  llvm.return
}
// -----
llvm.mlir.ifunc weak hidden unnamed_addr @fast : !llvm.func<i32 (i32)>, !llvm.ptr @pick
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @f(%a: i32) {
  %0 = llvm.call @fast(%a) : (i32) -> i32
  llvm.return
}
// -----
llvm.func @setup() {
  llvm.return
}
llvm.func @outer()
llvm.mlir.global_ctors ctors = [@setup], priorities = [0 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@setup], priorities = [0 : i32], data = [@outer]
// -----
llvm.linker_options ["-lm"]
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]
// -----
llvm.mlir.ifunc weak hidden unnamed_addr @fast : !llvm.func<i32 (i64)>, !llvm.ptr @pick
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @f(%a: i32) {
  %0 = llvm.call @fast(%a) : (i32) -> i32 // error: call-mismatch
  llvm.return
}
// -----
llvm.mlir.global appending @a() : !llvm.array<2 x !llvm.token> // error: invalid-type
// -----
llvm.mlir.global appending @a() : memref<4xf32> // error: llvm-declaration
// -----
llvm.func extern_weak @f(memref<4xf32> {llvm.byval = i32}, i32 {llvm.range = #llvm.constant_range<i32, 0, 8>}) -> (!llvm.ptr {llvm.nonnull}) // error: llvm-declaration
// -----
llvm.func internal @f(!llvm.ptr {llvm.byval = i32}, i32 {llvm.range = #llvm.constant_range<i32, 0, 8>}) -> (!llvm.ptr {llvm.nonnull}) // error: llvm-declaration
// -----
llvm.mlir.global private hidden thread_local unnamed_addr constant @a("ab") : i32 // error: llvm-declaration
// -----
llvm.func @setup() {
  llvm.return
}
llvm.func @outer()
llvm.mlir.global_ctors ctors = [@setup], priorities = [0 : i32], data = [#llvm.zero]
llvm.mlir.global_dtors dtors = [@outer], priorities = [0 : i32], data = [@outer] // error: llvm-declaration
// -----
llvm.mlir.global common @a(3 : i32) : i32 // error: llvm-declaration
llvm.mlir.global common @b(dense<0.0> : vector<4xf32>) : vector<4xf32>
// -----
"llvm.comdat"() <{sym_name = "c"}> ({
  "llvm.comdat_selector"() <{comdat = 0 : i64, sym_name = "any"}> : () -> ()
}) : () -> ()
"llvm.mlir.global"() <{addr_space = 0 : i32, comdat = @c::@any, global_type = i64, linkage = #llvm.linkage<external>, sym_name = "a", unnamed_addr = 0 : i64, value = 1 : i64, visibility_ = 0 : i64}> ({
}) : () -> ()
"llvm.func"() <{CConv = #llvm.cconv<ccc>, comdat = @c::@any, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<common>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({ // error: llvm-declaration
  "llvm.return"() : () -> ()
}) : () -> ()
// -----
llvm.mlir.global appending @a() : vector<4xf32> // error: llvm-declaration
// -----
llvm.mlir.ifunc weak hidden unnamed_addr @fast : !llvm.func<i32 (i32)>, vector<4xf32> @pick // error: llvm-declaration
llvm.func @pick() -> vector<4xf32> {
  %0 = llvm.mlir.zero : vector<4xf32>
  llvm.return %0 : vector<4xf32>
}
llvm.func @f(%a: i32) {
  %0 = llvm.call @fast(%a) : (i32) -> i32
  llvm.return
}
// -----
llvm.mlir.global internal constant @s("hello") {addr_space = 5 : i32}
llvm.mlir.global @n(3 : i32) : i32
llvm.func @f() {
  %0 = llvm.mlir.addressof @s : !llvm.ptr<1> // error: llvm-declaration
  %1 = llvm.mlir.addressof @f : !llvm.ptr
  %2 = llvm.dso_local_equivalent @f : !llvm.ptr
  llvm.return
}
// -----
"llvm.func"() <{CConv = #llvm.cconv<fastcc>, arg_attrs = [{llvm.align = 8 : i64, llvm.noalias}, {llvm.signext}], function_type = !llvm.func<i32 (ptr, i32)>, linkage = #llvm.linkage<internal>, no_inline, optimize_none, res_attrs = [{llvm.zeroext}], sym_name = "f", unnamed_addr = 1 : i64, visibility_ = 1 : i64, vscale_range = #llvm.vscale_range<minRange = 1 : i32, maxRange = 4 : i32>}> ({ // error: region-arguments
^bb0(%arg0: f16, %arg1: i32):
  "llvm.return"(%arg1) : (i32) -> ()
}) : () -> ()
// -----
llvm.mlir.global internal @a() : i1 { // compiler
  %0 = llvm.mlir.constant(1 : i64) : i64
  llvm.return %0 : i64 // error: return-mismatch
}
// -----
llvm.mlir.ifunc external @fast : !llvm.func<i32 (i32)>, !llvm.ptr<3> @pick {address_space = 3 : i32}
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.mlir.ifunc external @fast : !llvm.func<i32 (i32)>, !llvm.ptr @pick {address_space = 3 : i32} // error: llvm-declaration
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.mlir.ifunc external @fast : !llvm.func<i32 (i32)>, !llvm.ptr<3> @pick // error: llvm-declaration
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.mlir.ifunc external @fast : !llvm.func<i32 (i32)>, i64 @pick // error: llvm-declaration
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.mlir.ifunc external @fast : !llvm.func<i32 (i32)>, i64 @other // error: llvm-declaration
llvm.mlir.alias external @other : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @pick() -> !llvm.ptr {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
