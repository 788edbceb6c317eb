import assert from "node:assert/strict";
import { test } from "node:test";
import { environment, Workbench } from "./workbench";

const MODEL = `// RUN: mlir-opt %s | FileCheck %s
// CHECK-LABEL: func.func @clear
func.func @clear(%x: f64, %out: tensor<4x8xf32>) -> (tensor<4x8xf32>, i32) {
  %one = arith.constant 1.0 : f32
  %bits = arith.bitcast %one : f32 to i32
  %filled = linalg.fill ins(%x : f64) outs(%out : tensor<4x8xf32>) -> tensor<4x8xf32>
  return %filled, %bits : tensor<4x8xf32>, i32
}
`;

test("the bundled server shows the squiggle, the hover and the quick fix", async (t) => {
  const editor = await Workbench.open(t, MODEL, environment("PYTHON"));
  const { page } = editor;
  const squiggle = page.locator(".monaco-editor .squiggly-error");
  const hover = (text: string) => page.locator(".monaco-hover:visible", { hasText: text });
  try {
    await squiggle.waitFor();
    const status = page.locator(".statusbar-item[aria-label*='(bundled)']");
    await status.waitFor();
    await editor.run("View: Close Primary Side Bar");

    await editor.pointAt(squiggle);
    await hover("expected fill value type ('f64') to match output element type ('f32')").waitFor();
    await editor.screenshot("error");

    await editor.pointAt(editor.line("return").getByText("%bits"));
    await hover("0x3F800000").waitFor();
    await editor.screenshot("hover");

    await editor.pointAt(editor.line("%bits =").getByText("arith.bitcast"));
    await hover("arith.bitcast on mlir.llvm.org").waitFor();
    await editor.screenshot("op");

    editor.configure({ "mlirLsp.ignore": ["fill-type-mismatch"] });
    await squiggle.waitFor({ state: "detached" });
    editor.configure({});
    await squiggle.waitFor();

    await status.getByText("LLVM 22+").waitFor();
    editor.configure({ "mlirLsp.llvmVersion": "21" });
    await status.getByText("LLVM 21").waitFor();
    await squiggle.waitFor({ state: "detached" });
    editor.configure({});
    await squiggle.waitFor();

    await editor.clickAt(squiggle);
    await page.keyboard.press("Control+Period");
    await page.locator(".action-widget .monaco-list-row.focused").waitFor();
    await editor.screenshot("quick-fix");
    await page.keyboard.press("Enter");
    await editor.line("arith.truncf %x : f64 to f32").waitFor();
    await squiggle.waitFor({ state: "detached" });

    await editor.run("mlir-lsp: Restart Server");
    await editor.clickAt(editor.line("return"));
    await page.keyboard.press("Control+z");
    await squiggle.waitFor();
    assert.equal(await page.locator(".notification-toast .codicon-error").count(), 0);
  } finally {
    await editor.screenshot("last");
  }
});

test("with no Python, the extension says what to install", async (t) => {
  const editor = await Workbench.open(t, MODEL);
  const notice = editor.page.locator(".notification-toast", { hasText: "mlir-lsp needs" });
  await notice.waitFor();
  await editor.screenshot("no-python");
  assert.match(await notice.innerText(), /Python 3\.11 or later.*Install it/);
});

const STALE_TEST = `// RUN: mlir-opt %s --canonicalize | FileCheck %s

// CHECK: arith.muli
func.func @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}
`;

test("a lit test is run and its CHECK lines are updated", async (t) => {
  const editor = await Workbench.open(t, STALE_TEST, environment("PYTHON"));
  const { page } = editor;
  const squiggle = page.locator(".monaco-editor .squiggly-error").first();
  try {
    editor.configure({ "mlirLsp.tool": environment("MLIR_OPT") });
    await editor.lens("Update").waitFor();
    await editor.run("View: Close Primary Side Bar");
    await editor.lens("Run").click();
    await squiggle.waitFor();
    await editor.screenshot("lit-failure");

    await editor.lens("Update").click();
    await editor.line("arith.addi %[[ARG0]], %[[ARG0]]").waitFor();
    await squiggle.waitFor({ state: "detached" });
    await editor.run("mlir-lsp: Run Lit Test");
    await page.locator(".notification-toast", { hasText: "1 RUN line passed" }).waitFor();
  } finally {
    await editor.screenshot("lit-update");
  }
});
