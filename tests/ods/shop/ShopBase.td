// A dialect that leaves much to C++.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def Shop : Dialect {
  let name = "shop";
  let cppNamespace = "::shop";
  let useDefaultTypePrinterParser = 1;
}

def Shop_Shelf : TypeDef<Shop, "Shelf"> {
  let mnemonic = "shelf";
  let parameters = (ins "::mlir::Type":$type);
  let assemblyFormat = "`<` $type `>`";
}

def Shop_Bin : TypeDef<Shop, "Bin"> { let mnemonic = "bin"; }

def Shop_Aisle : AttrDef<Shop, "Aisle"> {
  let mnemonic = "aisle";
  let parameters = (ins "int":$number);
  let hasCustomAssemblyFormat = 1;
}

def Shop_Price : AttrDef<Shop, "Price"> {
  let mnemonic = "price";
  let parameters = (ins "int":$amount, "::mlir::Type":$type);
  let assemblyFormat = "`<` $amount `>` `:` $type";
}
