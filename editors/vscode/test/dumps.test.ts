import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { environment, Workbench } from "./workbench";

const SCALE = `func.func @scale(%in: memref<8xf32>, %out: memref<8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %x = memref.load %in[%i] : memref<8xf32>
    %two = arith.constant 2.0 : f32
    %three = arith.constant 3.0 : f32
    %six = arith.mulf %two, %three : f32
    %y = arith.mulf %x, %six : f32
    %z = arith.addf %y, %x : f32
    memref.store %z, %out[%i] : memref<8xf32>
  }
  return
}
`;
const PIPELINE = "builtin.module(func.func(cse,canonicalize,cse,convert-scf-to-cf))";

test("a dump in a log shows what each pass changed", async (t) => {
  const flags = [`--pass-pipeline=${PIPELINE}`, "--mlir-print-ir-after-all"];
  const dump = spawnSync(environment("MLIR_OPT"), flags, { input: SCALE, encoding: "utf8" }).stderr;
  const editor = await Workbench.open(t, dump, environment("PYTHON"), "passes.log");
  const { page } = editor;
  const tab = (text: string) => page.locator(".tab.active", { hasText: text });
  const inserted = page.locator(".monaco-diff-editor .line-insert").first();
  const goToLine = async (line: number) => {
    await page.keyboard.press("F1");
    await page.locator(".quick-input-box input").fill(`:${line}`);
    await page.locator(".quick-input-list .focused", { hasText: `${line}` }).waitFor();
    await page.keyboard.press("Enter");
  };
  try {
    await page.setViewportSize({ width: 1200, height: 840 });
    editor.configure({ "mlirLsp.tool": environment("MLIR_OPT") });
    await editor.lens("2 canonicalize @scale +1 −3").waitFor();
    await editor.run("View: Close Primary Side Bar");
    await editor.screenshot("dump");

    await editor.lens("2 canonicalize").click();
    await tab("2 canonicalize @scale +1 −3").waitFor();
    await inserted.waitFor();
    assert.equal(await page.locator(".monaco-diff-editor.side-by-side").count(), 1);
    await editor.run("View: Move Editor into Group Below");
    await page.mouse.move(0, 0);
    await editor.run("View: Focus First Editor Group");
    await goToLine(26);
    await editor.lens("3 cse @scale no change").waitFor();
    await editor.screenshot("dump-diff");

    await goToLine(40);
    await editor.run("mlir-lsp: Go to the Pass That Made This Op");
    await page.locator(".notification-toast", { hasText: "already there in 1 cse" }).waitFor();
    await page.locator(".statusbar-item", { hasText: "Ln 7, Col 5" }).waitFor();

    await editor.run("mlir-lsp: Run a Pass");
    await page.locator(".quick-input-title", { hasText: "Run a Pass" }).waitFor();
    await page.keyboard.type("convert-scf-to-c");
    await page.locator(".quick-input-list .focused", { hasText: "convert-scf-to-cf" }).waitFor();
    await editor.screenshot("run-pass");
    await page.keyboard.press("Enter");
    await tab("convert-scf-to-cf +").waitFor();
    await page.locator(".monaco-diff-editor .view-line", { hasText: "cf.br" }).first().waitFor();
  } finally {
    await editor.screenshot("dump-last");
  }
});
