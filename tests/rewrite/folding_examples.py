"""Ops with what they fold to, and ops that must stay."""

CONSTANTS = [
    ("-7 : i8; 2 : i8; %r = arith.divsi %0, %1 : i8", "arith.constant -3 : i8"),
    ("-128 : i8; 3 : i8; %r = arith.ceildivsi %0, %1 : i8", "arith.constant -42 : i8"),
    ("0 : i32; %r = arith.muli %x, %0 : i32", "arith.constant 0 : i32"),
    (
        "-1 : i32; %a = arith.xori %x, %0 : i32; %r = arith.ori %x, %a : i32",
        "arith.constant -1 : i32",
    ),
    (
        "5 : i32; %a = arith.subi %x, %0 : i32; %r = arith.subi %a, %x : i32",
        "arith.constant -5 : i32",
    ),
    ("%r = affine.apply affine_map<(d, e) -> (d - e + 2)>(%n, %n)", "arith.constant 2 : index"),
    (
        "dense<0> : vector<2xi32>; %a = arith.bitcast %v : vector<2xf32> to vector<2xi32>; %r = arith.cmpi ult, %a, %0 : vector<2xi32>",
        "arith.constant dense<false> : vector<2xi1>",
    ),
    ("%r = arith.xori %x, %x : i32", "arith.constant 0 : i32"),
    ("%r = arith.cmpi sle, %x, %x : i32", "arith.constant true"),
    ("0x7FC00000 : f32; %r = arith.cmpf olt, %f, %0 : f32", "arith.constant false"),
    ("0.1 : f64; %r = arith.truncf %0 : f64 to f32", "arith.constant 0.1 : f32"),
    ("0.1 : f64; %r = arith.truncf %0 downward : f64 to f32", "arith.constant 0.099999994 : f32"),
    (
        "1152921573326323713 : i64; %q = arith.sitofp %0 : i64 to f32; %r = arith.bitcast %q : f32 to i32",
        "arith.constant 1568669697 : i32",
    ),
    ("2141192193 : i32; %r = arith.bitcast %0 : i32 to f32", "arith.constant 0x7FA00001 : f32"),
    (
        'dense<"0x0000803F000000C0"> : tensor<2xi32>; %r = arith.bitcast %0 : tensor<2xi32> to tensor<2xf32>',
        "arith.constant dense<[1.0, -2.0]> : tensor<2xf32>",
    ),
    ("0xFF : f8E8M0FNU; %r = arith.extf %0 : f8E8M0FNU to f32", "arith.constant 0x7FC00000 : f32"),
    (
        "1.5 : f4E2M1FN; 4.0 : f8E8M0FNU; %r = arith.scaling_extf %0, %1 : f4E2M1FN, f8E8M0FNU to f32",
        "arith.constant 6.0 : f32",
    ),
    (
        "12.0 : f32; 4.0 : f32; %r = arith.scaling_truncf %0, %1 : f32, f32 to f4E2M1FN",
        "arith.constant 3.0 : f4E2M1FN",
    ),
    (
        "dense<6> : tensor<1000000x1000000xi32>; %r = arith.divsi %0, %0 : tensor<1000000x1000000xi32>",
        "arith.constant dense<1> : tensor<1000000x1000000xi32>",
    ),
    (
        "dense<2> : vector<[4]xi8>; %r = arith.muli %0, %0 : vector<[4]xi8>",
        "arith.constant dense<4> : vector<[4]xi8>",
    ),
    (
        "dense<[true, false]> : vector<2xi1>; dense<1> : vector<2xi8>; dense<[5, 6]> : vector<2xi8>; %r = arith.select %0, %1, %2 : vector<2xi1>, vector<2xi8>",
        "arith.constant dense<[1, 6]> : vector<2xi8>",
    ),
    ("2.0 : f16; %r = math.sqrt %0 : f16", "arith.constant 1.414 : f16"),
    ("-1 : i32; -3 : i32; %r = math.ipowi %0, %1 : i32", "arith.constant -1 : i32"),
    (
        "9.0 : f32; 1.0 : f32; 2.0 : f32; %r = math.clampf %0 to [%1, %2] : f32",
        "arith.constant 2.0 : f32",
    ),
    ("%a = index.constant 6; %r = index.mul %a, %a", "index.constant 36"),
    (
        "%a = index.constant 6; %b = index.constant -1; %r = index.cmp ult(%a, %b)",
        "index.bool.constant true",
    ),
    ("%a = index.constant 300; %r = index.casts %a : index to i8", "arith.constant 44 : i8"),
    (
        "4294967296 : index; 2 : index; %r = arith.divui %0, %1 : index",
        "arith.constant 2147483648 : index",
    ),
    (
        "-7 : index; %r = affine.apply affine_map<(d)[s] -> (d floordiv 2 + d mod 4)>(%0)[%n]",
        "arith.constant -3 : index",
    ),
    ("5 : index; %r = affine.min affine_map<(d) -> (d * 2, 8)>(%0)", "arith.constant 8 : index"),
    ("5 : index; %r = affine.max affine_map<(d) -> (d * 2, 8)>(%0)", "arith.constant 10 : index"),
    ("1 : index; %r = memref.dim %m, %0 : memref<2x3xi8>", "arith.constant 3 : index"),
    ("%r = tensor.rank %t : tensor<4x?xf32>", "arith.constant 2 : index"),
    (
        "dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>; 1 : index; 0 : index; %r = tensor.extract %0[%1, %2] : tensor<2x2xi8>",
        "arith.constant 3 : i8",
    ),
    (
        "1 : i8; 2 : i8; %r = tensor.from_elements %0, %1 : tensor<2x1xi8>",
        "arith.constant dense<[[1], [2]]> : tensor<2x1xi8>",
    ),
    (
        "2.5 : f32; %z = linalg.fill ins(%0 : f32) outs(%t : tensor<4x?xf32>) -> tensor<4x?xf32>; %r = tensor.extract %z[%n, %n] : tensor<4x?xf32>",
        "arith.constant 2.5 : f32",
    ),
    (
        "dense<[[1], [2]]> : vector<2x1xi8>; %r = vector.broadcast %0 : vector<2x1xi8> to vector<1x2x2xi8>",
        "arith.constant dense<[[[1, 1], [2, 2]]]> : vector<1x2x2xi8>",
    ),
    (
        "dense<[[1, 2], [3, 4]]> : vector<2x2xi8>; 1 : index; %r = vector.extract %0[%1] : vector<2xi8> from vector<2x2xi8>",
        "arith.constant dense<[3, 4]> : vector<2xi8>",
    ),
    (
        "1.0 : f32; -2.0 : f32; %r = complex.create %0, %1 : complex<f32>",
        "complex.constant [1.0 : f32, -2.0 : f32] : complex<f32>",
    ),
    (
        "%c = complex.constant [1.0, 2.0] : complex<f64>; %r = complex.im %c : complex<f64>",
        "arith.constant 2.0 : f64",
    ),
    ("%u = ub.poison : i32; %r = arith.bitcast %u : i32 to f32", "ub.poison : f32"),
    (
        "%a = spirv.Constant -1 : si32; %r = spirv.Bitcast %a : si32 to ui32",
        "spirv.Constant 4294967295 : ui32",
    ),
    (
        "%a = spirv.Constant 0x200000001 : i64; %r = spirv.Bitcast %a : i64 to vector<2xi32>",
        "spirv.Constant dense<[1, 2]> : vector<2xi32>",
    ),
    (
        "%a = spirv.Constant -7.0 : f32; %b = spirv.Constant 3.0 : f32; %r = spirv.FMod %a, %b : f32",
        "spirv.Constant 2.0 : f32",
    ),
    (
        "%a = spirv.Constant 0xF0 : i32; %b = spirv.Constant 4 : i8; %r = spirv.BitFieldSExtract %a, %b, %b : i32, i8, i8",
        "spirv.Constant -1 : i32",
    ),
    ("%a = spirv.Constant true; %r = spirv.LogicalNot %a : i1", "spirv.Constant false"),
    (
        "%a = spirv.Constant -1 : i32; %s = spirv.IAddCarry %a, %a : !spirv.struct<(i32, i32)>; %r = spirv.CompositeExtract %s[1 : i32] : !spirv.struct<(i32, i32)>",
        "spirv.Constant 1 : i32",
    ),
    (
        "%a = spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<2 x !spirv.array<2 x i32>>; %r = spirv.CompositeExtract %a[1 : i32, 0 : i32] : !spirv.array<2 x !spirv.array<2 x i32>>",
        "spirv.Constant 3 : i32",
    ),
    (
        "%a = spirv.Constant [5 : i32, 6 : i32] : !spirv.array<2 x i32>; %r = spirv.CompositeExtract %a[1 : i32] : !spirv.array<2 x i32>",
        "spirv.Constant 6 : i32",
    ),
    (
        "%a = spirv.Constant dense<[1, 2]> : vector<2xi32>; %b = spirv.Constant 9 : i32; %r = spirv.CompositeInsert %b, %a[0 : i32] : i32 into vector<2xi32>",
        "spirv.Constant dense<[9, 2]> : vector<2xi32>",
    ),
    (
        "%a = spirv.Constant dense<[1, 2]> : vector<2xi32>; %b = spirv.Constant 9 : i32; %r = spirv.CompositeConstruct %a, %b : (vector<2xi32>, i32) -> vector<3xi32>",
        "spirv.Constant dense<[1, 2, 9]> : vector<3xi32>",
    ),
    (
        "%a = spirv.Constant dense<[1, 2]> : vector<2xi32>; %r = spirv.VectorShuffle [3 : i32, 0 : i32] %a, %a : vector<2xi32>, vector<2xi32> -> vector<2xi32>",
        "spirv.Constant dense<[2, 1]> : vector<2xi32>",
    ),
    (
        "%a = spirv.Constant -9 : i32; %b = spirv.Constant -2 : i32; %c = spirv.Constant 5 : i32; %r = spirv.GL.SClamp %a, %b, %c : i32",
        "spirv.Constant -2 : i32",
    ),
]

VALUES = [
    ("0 : i32; %r = arith.addi %0, %x : i32", "%x"),
    ("1 : i32; %r = arith.divui %x, %0 : i32", "%x"),
    ("-1 : i32; %r = arith.andi %0, %x : i32", "%x"),
    ("-0.0 : f32; %r = arith.addf %f, %0 : f32", "%f"),
    ("dense<1.0> : vector<2xf32>; %r = arith.mulf %0, %v : vector<2xf32>", "%v"),
    ("0x7FC00000 : f32; %r = arith.maxnumf %f, %0 : f32", "%f"),
    ("%a = arith.negf %f : f32; %r = arith.negf %a : f32", "%f"),
    ("true; 1 : i32; %r = arith.select %0, %x, %1 : i32", "%x"),
    ("%r = arith.select %p, %x, %x : i32", "%x"),
    ("%a = arith.extui %x : i32 to i64; %r = arith.trunci %a : i64 to i32", "%x"),
    ("%a = arith.extf %f : f32 to f64; %r = arith.truncf %a : f64 to f32", "%f"),
    ("%a = arith.index_cast %n : index to i64; %r = arith.index_cast %a : i64 to index", "%n"),
    (
        "%a = spirv.Bitcast %v : vector<2xf32> to i64; %r = spirv.Bitcast %a : i64 to vector<2xf32>",
        "%v",
    ),
    (
        "1.0 : f32; %c = complex.create %0, %f : complex<f32>; %r = complex.im %c : complex<f32>",
        "%f",
    ),
    (
        "%a = vector.broadcast %x : i32 to vector<4xi32>; %r = vector.extract %a[2] : i32 from vector<4xi32>",
        "%x",
    ),
    (
        "7 : i32; %a = vector.from_elements %0, %x : vector<2xi32>; %r = vector.extract %a[1] : i32 from vector<2xi32>",
        "%x",
    ),
    ("%r = affine.apply affine_map<(d) -> (d)>(%n)", "%n"),
    ("7 : i32; %a = arith.addi %0, %x : i32; %r = arith.subi %a, %0 : i32", "%x"),
    ("7 : i32; %a = arith.subi %x, %0 : i32; %r = arith.addi %0, %a : i32", "%x"),
    ("7 : i32; %a = arith.subi %0, %x : i32; %r = arith.subi %0, %a : i32", "%x"),
    ("7 : i32; %a = llvm.xor %x, %0 : i32; %r = llvm.xor %0, %a : i32", "%x"),
    ("7 : i32; %a = arith.muli %x, %0 overflow<nsw> : i32; %r = arith.divsi %a, %0 : i32", "%x"),
    ("3 : i32; -3 : i32; %a = arith.addi %x, %0 : i32; %r = arith.addi %1, %a : i32", "%x"),
    ("-1 : i32; %a = arith.muli %x, %0 : i32; %r = arith.muli %a, %0 : i32", "%x"),
    ("true; %r = arith.cmpi eq, %p, %0 : i1", "%p"),
    ("0 : i8; %a = arith.extsi %p : i1 to i8; %r = arith.cmpi ne, %a, %0 : i8", "%p"),
    ("0 : i32; %a = arith.select %p, %x, %0 : i32; %r = arith.select %p, %a, %x : i32", "%x"),
    ("%u = ub.poison : i32; %r = arith.select %p, %u, %x : i32", "%x"),
    ("%a = spirv.Not %x : i32; %r = spirv.Not %a : i32", "%x"),
    (
        "dense<0.0> : vector<1xf32>; %r = vector.shuffle %0, %v [1, 2] : vector<1xf32>, vector<2xf32>",
        "%v",
    ),
    (
        "%a = memref.collapse_shape %m [[0, 1]] : memref<2x3xi8> into memref<6xi8>; %r = memref.expand_shape %a [[0, 1]] output_shape [2, 3] : memref<6xi8> into memref<2x3xi8>",
        "%m",
    ),
    ("0 : index; %r = affine.apply affine_map<(d)[s] -> (d + s * 4)>(%n)[%0]", "%n"),
    (
        "%a, %b = affine.delinearize_index %n into (4, 8) : index, index; %r = affine.linearize_index [%a, %b] by (4, 8) : index",
        "%n",
    ),
    ("-2147483648 : i32; %r = arith.maxsi %x, %0 : i32", "%x"),
    ("true; false; %r = arith.select %p, %0, %1 : i1", "%p"),
    ("7 : i32; %c = arith.cmpi eq, %0, %x : i32; %r = arith.select %c, %0, %x : i32", "%x"),
    ("%a = llvm.zext %x : i32 to i64; %r = llvm.trunc %a : i64 to i32", "%x"),
    (
        "%a = llvm.bitcast %v : vector<2xf32> to i64; %r = llvm.bitcast %a : i64 to vector<2xf32>",
        "%v",
    ),
    (
        "%a = complex.bitcast %w : i64 to complex<f32>; %r = complex.bitcast %a : complex<f32> to i64",
        "%w",
    ),
    (
        "%a = tensor.cast %t : tensor<4x?xf32> to tensor<*xf32>; %r = tensor.cast %a : tensor<*xf32> to tensor<4x?xf32>",
        "%t",
    ),
    (
        "%a = memref.cast %m : memref<2x3xi8> to memref<?x3xi8>; %r = memref.cast %a : memref<?x3xi8> to memref<2x3xi8>",
        "%m",
    ),
    (
        "%a = vector.shape_cast %v : vector<2xf32> to vector<1x2xf32>; %r = vector.shape_cast %a : vector<1x2xf32> to vector<2xf32>",
        "%v",
    ),
    (
        "%a = builtin.unrealized_conversion_cast %n : index to i64; %r = builtin.unrealized_conversion_cast %a : i64 to index",
        "%n",
    ),
    (
        "%a = tensor.collapse_shape %t [[0, 1]] : tensor<4x?xf32> into tensor<?xf32>; %r = tensor.expand_shape %a [[0, 1]] output_shape [4, %n] : tensor<?xf32> into tensor<4x?xf32>",
        "%t",
    ),
    (
        "%a = vector.insert %f, %v[1] : f32 into vector<2xf32>; %r = vector.extract %a[1] : f32 from vector<2xf32>",
        "%f",
    ),
    (
        "%a = tensor.insert %f into %t[%n, %n] : tensor<4x?xf32>; %r = tensor.extract %a[%n, %n] : tensor<4x?xf32>",
        "%f",
    ),
    (
        "1 : index; %e = tensor.empty(%n) : tensor<2x?xf32>; %a = linalg.fill ins(%f : f32) outs(%e : tensor<2x?xf32>) -> tensor<2x?xf32>; %r = tensor.dim %a, %0 : tensor<2x?xf32>",
        "%n",
    ),
    (
        "0 : index; 1.0 : f32; %e = tensor.empty(%n) : tensor<?xf32>; %a = linalg.fill ins(%1 : f32) outs(%e : tensor<?xf32>) -> tensor<?xf32>; %r = tensor.dim %a, %0 : tensor<?xf32>",
        "%n",
    ),
    (
        "0 : index; %a = tensor.extract_slice %t[0, 0] [1, %n] [1, 1] : tensor<4x?xf32> to tensor<?xf32>; %r = tensor.dim %a, %0 : tensor<?xf32>",
        "%n",
    ),
    (
        "1 : index; %a = memref.subview %m[0, 0] [2, %n] [1, 1] : memref<2x3xi8> to memref<2x?xi8, strided<[3, 1]>>; %r = memref.dim %a, %0 : memref<2x?xi8, strided<[3, 1]>>",
        "%n",
    ),
]

CHAINS = [
    (
        "%a = arith.extsi %x : i32 to i48; %r = arith.extsi %a : i48 to i64",
        "arith.extsi %x : i32 to i64",
    ),
    (
        "%a = arith.extui %x : i32 to i48; %r = arith.extsi %a : i48 to i64",
        "arith.extui %x : i32 to i64",
    ),
    (
        "%a = llvm.sext %x : i32 to i64; %r = llvm.trunc %a : i64 to i48",
        "llvm.sext %x : i32 to i48",
    ),
    (
        '%a = arith.extui %x : i32 to i64; %r = "arith.trunci"(%a) : (i64) -> i48',
        '"arith.extui"(%x) : (i32) -> i48',
    ),
    (
        "%a = arith.extui %x : i32 to i64; %r = arith.trunci %a : i64 to i8",
        "arith.trunci %x : i32 to i8",
    ),
    (
        "%a = arith.trunci %w : i64 to i32; %r = arith.trunci %a : i32 to i8",
        "arith.trunci %w : i64 to i8",
    ),
    (
        "%a = arith.extsi %x : i32 to i64; %r = arith.index_cast %a : i64 to index",
        "arith.index_cast %x : i32 to index",
    ),
    (
        "%a = arith.extf %f : f32 to f64; %r = arith.extf %a : f64 to f128",
        "arith.extf %f : f32 to f128",
    ),
    (
        "%a = arith.extf %f : f32 to f64; %r = arith.truncf %a : f64 to f16",
        "arith.truncf %f : f32 to f16",
    ),
    (
        "%a = arith.extf %f : f32 to f128; %r = arith.truncf %a : f128 to f64",
        "arith.extf %f : f32 to f64",
    ),
]

REFUSED = [
    "%r = arith.constant 1 : i32",
    "0.0 : f32; %r = arith.addf %f, %0 : f32",
    "0.0 : f32; %r = arith.mulf %f, %0 : f32",
    "%r = arith.subf %f, %f : f32",
    "%r = arith.cmpf oeq, %f, %f : f32",
    "0 : i32; %r = arith.subi %0, %x : i32",
    "0xFF800000 : f32; %r = arith.maxnumf %f, %0 : f32",
    "%a = arith.trunci %x : i32 to i8; %r = arith.extsi %a : i8 to i32",
    "%a = arith.truncf %f : f32 to f16; %r = arith.extf %a : f16 to f32",
    "%s = arith.truncf %f : f32 to f8E8M0FNU; %a = arith.extf %s : f8E8M0FNU to f16; %r = arith.truncf %a : f16 to f8E8M0FNU",
    "%a = arith.index_cast %n : index to i32; %r = arith.index_cast %a : i32 to index",
    "%a = index.casts %w : i64 to index; %r = index.casts %a : index to i64",
    "%a = spirv.Bitcast %x : i32 to f32; %r = arith.bitcast %a : f32 to i32",
    "0 : i32; %r = arith.remui %x, %0 : i32",
    "100 : i8; %r = arith.addi %0, %0 overflow<nsw> : i8",
    "0x7FC00000 : f32; %r = arith.addf %0, %0 fastmath<nnan> : f32",
    "1.0 : f4E2M1FN; 0.0 : f4E2M1FN; %r = arith.divf %0, %1 : f4E2M1FN",
    "1.0 : f8E8M0FNU; %r = arith.negf %0 : f8E8M0FNU",
    "0x7FA00000 : f32; 1.0 : f32; %r = arith.minnumf %0, %1 : f32",
    "%u = ub.poison : f32; %r = linalg.fill ins(%u : f32) outs(%t : tensor<4x?xf32>) -> tensor<4x?xf32>",
    "1.0 : f32; %r = math.exp %0 : f32",
    "1.0 : f32; %e = math.exp %0 : f32; %r = arith.addf %e, %0 : f32",
    "%a = index.constant 4294967296; %b = index.constant 2; %r = index.divu %a, %b",
    "%a = index.sizeof; %r = arith.addi %a, %a : index",
    "1 : index; %r = tensor.dim %t, %0 : tensor<4x?xf32>",
    "dense<1> : tensor<2xi8>; 2 : index; %r = tensor.extract %0[%1] : tensor<2xi8>",
    "2.5 : f32; %r = linalg.fill ins(%0 : f32) outs(%t : tensor<4x?xf32>) -> tensor<4x?xf32>",
    "2.5 : f32; %e = tensor.empty() : tensor<4xf32>; %r = linalg.fill ins(%0 : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>",
    "7 : i32; %a = arith.subi %0, %x : i32; %r = arith.addi %a, %0 : i32",
    "7 : i32; %a = arith.muli %x, %0 overflow<nuw> : i32; %r = arith.divsi %a, %0 : i32",
    "1.0 : f32; %a = arith.addf %f, %0 : f32; %r = arith.subf %a, %0 : f32",
    "0.0 : f32; %c = arith.cmpf oeq, %0, %f : f32; %r = arith.select %c, %0, %f : f32",
    "%a = arith.extsi %x : i32 to i48; %r = arith.extui %a : i48 to i64",
    "%a = llvm.zext %x : i32 to i48; %r = llvm.zext nneg %a : i48 to i64",
    "%a = arith.trunci %w : i64 to i32; %r = arith.trunci %a overflow<nsw> : i32 to i8",
    "%d = arith.bitcast %w : i64 to f64; %a = arith.truncf %d : f64 to f32; %r = arith.truncf %a : f32 to f16",
    "%a = complex.bitcast %w : i64 to complex<f32>; %r = complex.bitcast %a : complex<f32> to f64",
    "%a = vector.insert %f, %v[1] : f32 into vector<2xf32>; %r = vector.extract %a[0] : f32 from vector<2xf32>",
    "%a = tensor.cast %t : tensor<4x?xf32> to tensor<?x?xf32>; %s = tensor.from_elements %n, %n : tensor<2xindex>; %r = tensor.reshape %a(%s) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>",
    "3 : i32; -3 : i32; %a = arith.subi %0, %x : i32; %r = arith.subi %a, %1 : i32",
    "0 : i64; %a = arith.extui %x : i32 to i64; %r = arith.cmpi ne, %a, %0 : i64",
    "0 : i32; %a = arith.select %p, %0, %x : i32; %r = arith.select %p, %a, %x : i32",
    "%a, %b = affine.delinearize_index %n into (4, 8) : index, index; %r = affine.linearize_index [%a, %b] by (8, 4) : index",
    "%b = vector.broadcast %v : vector<2xf32> to vector<2x2xf32>; %r = vector.transpose %b, [1, 0] : vector<2x2xf32> to vector<2x2xf32>",
    "%u = llvm.mlir.poison : i32; %r = llvm.add %u, %x : i32",
    "%a = index.constant 1; %r = index.casts %a : index to si32",
    "1 : i64; %r = arith.addi %0, %0 : i32",
]
