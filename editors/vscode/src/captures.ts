import * as vscode from "vscode";

const FIRST_LINES = 2000;
const HEADER = /\/\/ (?:-----\/\/|\*\*\*) IR Dump /;

/** Takes a `.log` or `.txt` file for MLIR if a pass dump starts near its top. */
export function recognizeCaptures(): vscode.Disposable {
  // A user who then chooses another language keeps it.
  const recognized = new Set<string>();
  const inspect = (document: vscode.TextDocument) => {
    const name = document.uri.toString();
    if (recognized.has(name) || !["log", "plaintext"].includes(document.languageId)) return;
    if (!/\.(?:log|txt)$/i.test(document.uri.path)) return;
    if (!HEADER.test(document.getText(new vscode.Range(0, 0, FIRST_LINES, 0)))) return;
    recognized.add(name);
    void vscode.languages.setTextDocumentLanguage(document, "mlir");
  };
  vscode.workspace.textDocuments.forEach(inspect);
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(inspect),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
      for (const { input } of closed) {
        if (input instanceof vscode.TabInputText) recognized.delete(input.uri.toString());
      }
    }),
  );
}

/** Any text file wakes the extension, but only MLIR is worth a server. */
export function onceMlirIsOpen(start: () => Promise<void>): vscode.Disposable {
  const listener = vscode.workspace.onDidOpenTextDocument(look);
  function look(): void {
    if (!vscode.workspace.textDocuments.some(({ languageId }) => languageId === "mlir")) return;
    listener.dispose();
    void start();
  }
  look();
  return listener;
}
