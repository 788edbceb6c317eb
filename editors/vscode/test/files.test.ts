import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { environment, Workbench } from "./workbench";

const MODEL = `func.func @f() -> i32 {
  %one = arith.constant 1.0 : f32
  %bits = arith.bitcast %one : f32 to i32
  return %bits : i32
}
`;

test("bytecode opens as text once the tool is set, and Triton's files are MLIR", async (t) => {
  const editor = await Workbench.open(t, "notes", environment("PYTHON"), "notes.md");
  const { page } = editor;
  const bytecode = execFileSync(environment("MLIR_OPT"), ["--emit-bytecode"], { input: MODEL });
  try {
    await editor.openBeside("model.mlirbc", bytecode);
    await editor.line("this is MLIR bytecode").waitFor();
    editor.configure({ "mlirLsp.tool": environment("MLIR_OPT") });
    await editor.line("1065353216").waitFor();
    await page.locator(".tab", { hasText: "model.mlirbc" }).nth(1).waitFor({ state: "detached" });

    await editor.openBeside("kernel.ttir", "%0 = tt.splat %x : f32 -> tensor<8xf32>\n");
    await page.locator(".monaco-editor .squiggly-error").waitFor();
  } finally {
    await editor.screenshot("files-last");
  }
});
