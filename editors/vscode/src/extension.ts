import * as vscode from "vscode";
import { Connection } from "./connection";
import { SECTION } from "./settings";

let active: Connection | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const connection = new Connection(context.asAbsolutePath("dist/server/launch.py"));
  active = connection;
  context.subscriptions.push(
    connection,
    vscode.commands.registerCommand("mlirLsp.restart", () => connection.restart()),
    vscode.commands.registerCommand("mlirLsp.showLog", () => connection.log.show()),
    vscode.commands.registerCommand("mlirLsp.runTest", () => onActiveTest("run")),
    vscode.commands.registerCommand("mlirLsp.updateChecks", () => onActiveTest("update")),
    vscode.workspace.onDidGrantWorkspaceTrust(() => connection.restart()),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (["path", "python"].some((key) => change.affectsConfiguration(`${SECTION}.${key}`))) {
        await connection.restart();
      } else if (change.affectsConfiguration(SECTION)) {
        await connection.sendSettings();
      }
    }),
  );
  await connection.restart();
}

/** The language client registers the server's own commands. */
async function onActiveTest(command: "run" | "update"): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri.toString();
  if (uri) await vscode.commands.executeCommand(`mlir-lsp.lit.${command}`, { uri });
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}
