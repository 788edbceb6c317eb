/** A real VS Code (code-server, in Chromium, on loopback) with the built .vsix installed. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { chromium, type Locator, type Page } from "playwright-core";

export function environment(name: string): string {
  const value = process.env[name];
  assert(value, `${name} is not set: run this through pytest tests/editors`);
  return value;
}

const QUIET_WINDOW = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Dark Modern",
  "workbench.activityBar.location": "hidden",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "breadcrumbs.enabled": false,
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.fontFamily": "DejaVu Sans Mono",
  "editor.hover.above": false,
  "files.autoSave": "off",
  "git.enabled": false,
};

export class Workbench {
  constructor(
    readonly page: Page,
    private readonly root: string,
    readonly file: string,
  ) {}

  /** Opens one file. PATH holds no mlir-lsp, and a Python only when one is given. */
  static async open(
    t: TestContext,
    text: string,
    python?: string,
    name = "fill.mlir",
  ): Promise<Workbench> {
    const root = mkdtempSync(path.join(tmpdir(), "workbench-"));
    const file = path.join(root, "model", name);
    write(file, text);
    write(path.join(root, "data/User/settings.json"), JSON.stringify(QUIET_WINDOW));
    const browser = await chromium.launch({
      executablePath: environment("CHROMIUM"),
      args: ["background-networking", "component-update", "sync", "quic"].map(
        (feature) => `--disable-${feature}`,
      ),
    });
    t.after(() => browser.close());
    const url = await startCodeServer(t, root, python);
    const page = await browser.newPage({ viewport: { width: 1000, height: 420 } });
    page.setDefaultTimeout(90_000);
    url.searchParams.set("folder", path.dirname(file));
    url.searchParams.set(
      "payload",
      JSON.stringify([["openFile", `vscode-remote://${url.host}${file}`]]),
    );
    await page.goto(url.href);
    await page.locator(".view-line").first().waitFor();
    return new Workbench(page, root, file);
  }

  line(text: string): Locator {
    return this.page.locator(".view-line", { hasText: text });
  }

  /** Use its own `click`, which waits while a lens moves: `clickAt` would hit where it was. */
  lens(text: string): Locator {
    return this.page.locator(".codelens-decoration a", { hasText: text });
  }

  /** The editor's overlays intercept Playwright's own hover and click. */
  async pointAt(target: Locator): Promise<void> {
    // A hover that is still open could cover the target.
    await this.page.mouse.move(0, 0);
    await this.page.locator(".monaco-hover:visible").first().waitFor({ state: "hidden" });
    const box = await target.first().boundingBox();
    assert(box);
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 3 });
  }

  async clickAt(target: Locator): Promise<void> {
    await this.pointAt(target);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async run(command: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${command}`);
    await this.page.locator(".quick-input-list .focused", { hasText: command }).waitFor();
    await this.page.keyboard.press("Enter");
  }

  /** Puts a file beside the first one, and opens it from the explorer. */
  async openBeside(name: string, data: string | Buffer): Promise<void> {
    write(path.join(this.root, "model", name), data);
    await this.run("Refresh Explorer");
    await this.page.locator(".explorer-item", { hasText: name }).click();
  }

  configure(settings: Record<string, unknown>): void {
    write(path.join(this.root, "data/Machine/settings.json"), JSON.stringify(settings));
  }

  async screenshot(name: string): Promise<void> {
    const file = path.join(environment("SCREENSHOTS"), `vscode-${name}.png`);
    await this.page.screenshot({ path: file, animations: "disabled" });
  }
}

async function startCodeServer(t: TestContext, root: string, python?: string): Promise<URL> {
  const codeServer = environment("CODE_SERVER");
  write(path.join(root, "data/Machine/settings.json"), "{}");
  const env = {
    HOME: root,
    // code-server's own Node must come first: under an older one, extensions never run.
    PATH: [path.dirname(codeServer), barePath(root, python)].join(path.delimiter),
    // Keeps a login shell from putting the machine's PATH back.
    VSCODE_CLI: "1",
    EXTENSIONS_GALLERY: "{}",
  };
  const folders = [`--user-data-dir=${root}/data`, `--extensions-dir=${root}/extensions`];
  execFileSync(codeServer, [...folders, "--install-extension", environment("VSIX")], { env });
  const disabled = ["telemetry", "update-check", "proxy", "workspace-trust"];
  const child = spawn(
    codeServer,
    [
      ...folders,
      "--auth=none",
      "--bind-addr=127.0.0.1:0",
      ...disabled.map((x) => `--disable-${x}`),
    ],
    { env, detached: true, stdio: ["ignore", "pipe", "ignore"] },
  );
  t.after(() => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    rmSync(root, { recursive: true, maxRetries: 5 });
  });
  for await (const line of createInterface({ input: child.stdout })) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (address) return new URL(address);
  }
  throw new Error("code-server ended before it listened");
}

/** A folder for PATH with what code-server's start script needs. */
function barePath(root: string, python?: string): string {
  const folder = path.join(root, "bin");
  mkdirSync(folder);
  for (const tool of ["sh", "bash", "dirname", "readlink", "realpath", "uname"]) {
    const found = execFileSync("sh", ["-c", `command -v ${tool}`], { encoding: "utf8" });
    symlinkSync(found.trim(), path.join(folder, tool));
  }
  if (python) symlinkSync(python, path.join(folder, "python3"));
  return folder;
}

function write(file: string, text: string | Buffer): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}
