import * as vscode from "vscode";

/** A document's `llvm-version`: null where none is set, and undefined where we cannot tell. */
export type AskVersion = (uri: vscode.Uri) => Promise<string | null | undefined>;

/** The server's state and the file's LLVM in the status bar, while an MLIR file is in front. */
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

  private icon = "";
  private questions = 0;

  constructor(private readonly askVersion: AskVersion) {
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

  /** Asks again which LLVM the file in front follows. Only the latest answer counts. */
  async refreshVersion(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.languageId !== "mlir") return;
    const question = ++this.questions;
    const version = await this.askVersion(document.uri).catch(() => undefined);
    if (question !== this.questions) return;
    const llvm = version === undefined ? "" : ` · LLVM ${version ?? "22+"}`;
    this.item.text = `$(${this.icon}) mlir-lsp${llvm}`;
  }

  dispose(): void {
    vscode.Disposable.from(this.item, ...this.listeners).dispose();
  }

  private show(icon: string, tooltip: string, background?: vscode.ThemeColor): void {
    this.icon = icon;
    this.item.text = `$(${icon}) mlir-lsp`;
    void this.refreshVersion();
    this.item.tooltip = tooltip;
    this.item.backgroundColor = background;
  }

  private followEditor(): void {
    if (vscode.window.activeTextEditor?.document.languageId === "mlir") this.item.show();
    else this.item.hide();
    void this.refreshVersion();
  }
}
