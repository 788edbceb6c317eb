include "ShopBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

class Shop_Op<string name, list<Trait> traits = []> : Op<Shop, name, traits>;

def Shop_TakeOp : Shop_Op<"take", [TypesMatchWith<"an item of the shelf", "shelf", "item",
                                   "::llvm::cast<ShelfType>($_self).getType()">]> {
  let arguments = (ins Shop_Shelf:$shelf);
  let results = (outs AnyType:$item);
  let assemblyFormat = "$shelf attr-dict `:` type($shelf)";
}

def Shop_WeighOp : Shop_Op<"weigh"> {
  let arguments = (ins AnyTypeOf<[AnyFloat, Type<And<[
      CPred<"::llvm::isa<::scales::CalibratedType>($_self)">, CPred<"isLegal($_self)">]>>]>:$load);
  let assemblyFormat = "$load attr-dict `:` type($load)";
}

def Shop_PayOp : Shop_Op<"pay"> {
  let arguments = (ins Type<CPred<"::llvm::isa<::bank::CoinType>($_self)">, "a coin",
                            "::bank::CoinType">:$coin);
  let assemblyFormat = "$coin attr-dict `:` type($coin)";
}

def Shop_OrderOp : Shop_Op<"order"> {
  let arguments = (ins Variadic<AnyType>:$items);
  let assemblyFormat = "`{` custom<Items>($items, type($items)) `}` attr-dict-with-keyword";
}

def Shop_ServeOp : Shop_Op<"serve", [NoTerminator]> {
  let regions = (region VariadicRegion<AnyRegion>:$tills);
  let hasCustomAssemblyFormat = 1;
}

class Shop_CppOp<string name, list<Trait> traits = []> : Shop_Op<name, traits> {
  let hasCustomAssemblyFormat = 1;
}

def Shop_RecipeOp : Shop_CppOp<"recipe", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type);
  let regions = (region AnyRegion:$body);
}

def Shop_RoutineOp : Shop_CppOp<"routine", [FunctionOpInterface, IsolatedFromAbove]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       StrArrayAttr:$names);
  let regions = (region AnyRegion:$body);
}

def Shop_CookOp : Shop_CppOp<"cook", [CallOpInterface, SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$recipe, Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>);
}

def Shop_DoneOp : Shop_CppOp<"done", [ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$dishes);
  let hasVerifier = 1;
}

def Shop_LeaveOp : Shop_Op<"leave", [ReturnLike, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$dishes);
  let assemblyFormat = "attr-dict ($dishes^ `:` type($dishes))?";
}

def Shop_SliceOp : Shop_Op<"slice"> {
  let arguments = (ins AnyTensor:$loaf, DenseI64ArrayAttr:$cuts);
  let results = (outs AnyTensor:$slice);
  let assemblyFormat = "$loaf custom<Cuts>($cuts) attr-dict `:` type($loaf) `to` type($slice)";
}

def Shop_BakeOp : Shop_CppOp<"bake"> { let results = (outs AnyType); }

def Shop_StirOp : Shop_CppOp<"stir", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$left, AnyType:$right);
  let results = (outs AnyType);
}

def Shop_MixOp : Shop_CppOp<"mix"> {
  let arguments = (ins Variadic<AnyType>:$parts);
  let results = (outs AnyType);
}

def Shop_ReserveOp : Shop_CppOp<"reserve"> {
  let arguments = (ins TypeAttr:$item);
  let results = (outs AnyType);
}

def Shop_PriceOp : Shop_CppOp<"price", [FirstAttrDerivedResultType]> {
  let arguments = (ins APIntAttr:$value);
  let results = (outs Type<CPred<"isMoney($_self)">>);
}

def Shop_KitchenOp : Shop_CppOp<"kitchen", [IsolatedFromAbove, NoTerminator]> {
  let regions = (region AnyRegion:$body);
}
