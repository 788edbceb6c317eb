import * as vscode from "vscode";
import {
  DidChangeConfigurationNotification,
  ExecuteCommandRequest,
  LanguageClient,
  State,
} from "vscode-languageclient/node";
import { BYTECODE_SCHEME } from "./bytecode";
import { locateServer, type Server, ServerNotFound } from "./locate";
import { executableSetting, SECTION, serverSettings } from "./settings";
import { Status } from "./status";

/** Requests and edits can still reach it while it stops. The next client gets the whole text. */
class Client extends LanguageClient {
  private isRetired = false;

  override dispose(): Promise<void> {
    this.isRetired = true;
    return super.dispose();
  }

  override error(message: string, data?: unknown, notify: boolean | "force" = true): void {
    super.error(message, data, this.isRetired ? false : notify);
  }
}

/** The life of the server process: start, restart, settings and stop. */
export class Connection implements vscode.Disposable {
  readonly log = vscode.window.createOutputChannel("mlir-lsp", { log: true });
  private client: LanguageClient | undefined;
  private readonly status = new Status((uri) => this.llvmVersion(uri));
  private transitions = Promise.resolve();
  private isWanted = false;

  constructor(
    private readonly launcher: string,
    private readonly onResult: (command: string, result: unknown) => Promise<void>,
  ) {}

  /** Restarts queue up, so that two servers never run at once. */
  restart(): Promise<void> {
    this.isWanted = true;
    this.transitions = this.transitions
      .then(() => this.stop())
      .then(() => this.start())
      .catch((error: unknown) => this.report(error));
    return this.transitions;
  }

  /** Starts the server, unless that was tried before. */
  startOnce(): Promise<void> {
    return this.isWanted ? this.transitions : this.restart();
  }

  async textOfBytecode(uri: vscode.Uri): Promise<string> {
    await this.startOnce();
    if (!this.client?.isRunning()) throw new Error("mlir-lsp is not running: see its log.");
    const method = "workspace/textDocumentContent";
    return (await this.client.sendRequest<{ text: string }>(method, { uri: `${uri}` })).text;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    try {
      await client?.dispose();
    } catch (error) {
      this.log.warn(`The server did not stop cleanly: ${error}`);
    }
  }

  async sendSettings(): Promise<void> {
    await this.transitions;
    if (!this.client?.isRunning()) return;
    await this.client.sendNotification(DidChangeConfigurationNotification.type, {
      settings: { [SECTION]: serverSettings() },
    });
    await this.status.refreshVersion();
  }

  dispose(): void {
    vscode.Disposable.from(this.status, this.log).dispose();
  }

  private async llvmVersion(uri: vscode.Uri): Promise<string | null | undefined> {
    if (!this.client?.isRunning()) return undefined;
    return this.client.sendRequest(ExecuteCommandRequest.type, {
      command: "mlir-lsp.llvmVersion.get",
      arguments: [{ uri: uri.toString() }],
    });
  }

  private async start(): Promise<void> {
    this.status.starting();
    const server = await locateServer({
      serverSetting: executableSetting("path"),
      pythonSetting: executableSetting("python"),
      searchPath: process.env.PATH ?? "",
      launcher: this.launcher,
      workspaceFolders: vscode.workspace.workspaceFolders?.map(({ uri }) => uri.fsPath) ?? [],
      trusted: vscode.workspace.isTrusted,
      log: (message) => this.log.info(message),
    });
    const description = `mlir-lsp ${server.version} (${server.origin})`;
    this.log.info(`Starting ${description}: ${server.command} ${server.args.join(" ")}`);
    const client = this.createClient(server);
    client.onDidChangeState(({ newState }) => {
      if (client !== this.client) return;
      if (newState === State.Running) this.status.running(description);
      else if (newState === State.Starting) this.status.starting();
      else this.status.failed("The server stopped. Click for the log.");
    });
    this.client = client;
    await client.start();
  }

  private createClient({ command, args, cwd }: Server): LanguageClient {
    return new Client(
      SECTION,
      "mlir-lsp",
      { command, args, options: { cwd } },
      {
        documentSelector: ["file", "untitled", BYTECODE_SCHEME].map((scheme) => ({
          scheme,
          language: "mlir",
        })),
        outputChannel: this.log,
        initializationOptions: serverSettings,
        middleware: {
          executeCommand: async (command, args, next) => {
            const result = await next(command, args);
            await this.onResult(command, result);
            return result;
          },
          workspace: {
            // The server asks for these events. A settings file may have set another version.
            didChangeWatchedFile: async (event, next) => {
              await next(event);
              void this.status.refreshVersion();
            },
            configuration: ({ items }) =>
              items.map(({ section }) => (section === SECTION ? serverSettings() : null)),
          },
        },
      },
    );
  }

  private report(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    this.log.error(message);
    this.status.failed(message);
    const remedies: Record<string, () => unknown> = {
      "Try Again": () => this.restart(),
      "Show Log": () => this.log.show(),
    };
    if (error instanceof ServerNotFound) {
      const setting = `${SECTION}.${error.setting}`;
      remedies["Open Settings"] = () =>
        vscode.commands.executeCommand("workbench.action.openSettings", setting);
    }
    void vscode.window
      .showErrorMessage(message, ...Object.keys(remedies))
      .then((choice) => choice && remedies[choice]?.());
  }
}
