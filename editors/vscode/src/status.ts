import * as vscode from "vscode";

/** The server's state in the status bar, shown while an MLIR file is in front. */
export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    "mlirLsp.status",
    vscode.StatusBarAlignment.Right,
  );
  private readonly listeners = [
    vscode.window.onDidChangeActiveTextEditor(() => this.followEditor()),
    // Choosing another language for a document opens it anew.
    vscode.workspace.onDidOpenTextDocument(() => this.followEditor()),
  ];

  constructor() {
    this.item.name = "mlir-lsp";
    this.item.command = "mlirLsp.showLog";
    this.starting();
    this.followEditor();
  }

  starting(): void {
    this.show("loading~spin", "Starting");
  }

  running(description: string): void {
    this.show("check", description);
  }

  failed(reason: string): void {
    this.show("error", reason, new vscode.ThemeColor("statusBarItem.errorBackground"));
  }

  dispose(): void {
    vscode.Disposable.from(this.item, ...this.listeners).dispose();
  }

  private show(icon: string, tooltip: string, background?: vscode.ThemeColor): void {
    this.item.text = `$(${icon}) mlir-lsp`;
    this.item.tooltip = tooltip;
    this.item.backgroundColor = background;
  }

  private followEditor(): void {
    if (vscode.window.activeTextEditor?.document.languageId === "mlir") this.item.show();
    else this.item.hide();
  }
}
