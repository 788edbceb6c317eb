/** Chooses the server to run: the setting, then PATH, then the bundled copy. */

import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";

export interface Search {
  serverSetting: string;
  pythonSetting: string;
  /** The value of PATH. */
  searchPath: string;
  /** The script that starts the bundled server. */
  launcher: string;
  workspaceFolders: string[];
  trusted: boolean;
  log(message: string): void;
}

export interface Server {
  command: string;
  args: string[];
  cwd: string;
  version: string;
  origin: "setting" | "PATH" | "bundled";
}

/** No server can be started. The message tells the user what to do. */
export class ServerNotFound extends Error {
  constructor(
    message: string,
    readonly setting: "path" | "python",
  ) {
    super(message);
  }
}

const OLDEST_PYTHON_MINOR = 11;
const PROBE_TIMEOUT_MS = 30_000;
const WINDOWS = process.platform === "win32";

export async function locateServer(search: Search): Promise<Server> {
  const cwd = workingDirectory(search);
  const configured = fromSetting("path", search);
  for (const command of configured ?? onPath(/^mlir-lsp$/, search)) {
    const version = await serverVersion(command, [], search);
    if (version) {
      return { command, args: ["serve"], cwd, version, origin: configured ? "setting" : "PATH" };
    }
  }
  if (configured) {
    throw new ServerNotFound(
      `mlirLsp.path is "${search.serverSetting}", which does not run as mlir-lsp. ` +
        "Correct it, or clear it to use the bundled server.",
      "path",
    );
  }
  const command = await locatePython(search);
  // -I and -S keep the workspace and the user's packages off the bundled server's import path.
  const launch = ["-I", "-S", search.launcher];
  const version = await serverVersion(command, launch, search);
  if (!version) {
    throw new ServerNotFound(
      `The bundled server does not start on ${command}. See the log, or set mlirLsp.python.`,
      "python",
    );
  }
  return { command, args: [...launch, "serve"], cwd, version, origin: "bundled" };
}

async function locatePython(search: Search): Promise<string> {
  const configured = fromSetting("python", search);
  for (const command of configured ?? onPath(/^(py|python|python3(\.\d+)?)$/, search)) {
    const banner = await output(command, ["--version"], search);
    if (Number(/^Python 3\.(\d+)/.exec(banner)?.[1]) >= OLDEST_PYTHON_MINOR) return command;
  }
  const needed = `Python 3.${OLDEST_PYTHON_MINOR} or later`;
  throw new ServerNotFound(
    configured
      ? `mlirLsp.python is "${search.pythonSetting}", which does not run as ${needed}.`
      : `mlir-lsp needs ${needed}, and found none on PATH. Install it from python.org or your ` +
          "package manager, or name yours in mlirLsp.python.",
    "python",
  );
}

/** The executables that a setting may mean, or undefined when it has no say. */
function fromSetting(key: "path" | "python", search: Search): string[] | undefined {
  const setting = key === "path" ? search.serverSetting : search.pythonSetting;
  if (!setting) return undefined;
  const root = search.workspaceFolders[0] ?? homedir();
  const expanded = setting
    .replace(/^~(?=$|[\\/])/, homedir)
    .replace(/\$\{(?:workspaceFolder|env:([^}]+))\}/g, (variable, name?: string) => {
      const value = name ? process.env[name] : root;
      if (value) return value;
      throw new ServerNotFound(`mlirLsp.${key} uses ${variable}, which is not set.`, key);
    });
  if (path.basename(expanded) === expanded) {
    return onPath({ test: (name) => name === withoutSuffix(expanded) }, search);
  }
  const file = path.resolve(root, expanded);
  return mayRun(file, search) ? [file] : undefined;
}

function onPath(wanted: Pick<RegExp, "test">, search: Search): string[] {
  // A relative entry would be looked up in the workspace.
  const folders = new Set(search.searchPath.split(path.delimiter).filter(path.isAbsolute));
  return [...folders].flatMap((folder) =>
    entries(folder)
      .filter((name) => (!WINDOWS || /\.exe$/i.test(name)) && wanted.test(withoutSuffix(name)))
      .map((name) => path.join(folder, name))
      .filter((file) => mayRun(file, search)),
  );
}

function entries(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return []; // PATH often names folders that are gone or closed to this user.
  }
}

function withoutSuffix(name: string): string {
  return WINDOWS ? name.replace(/\.exe$/i, "") : name;
}

function mayRun(file: string, search: Search): boolean {
  if (search.trusted || !search.workspaceFolders.some((folder) => contains(folder, file))) {
    return true;
  }
  search.log(`Not running ${file}: it is in a workspace that is not trusted.`);
  return false;
}

function contains(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** Version managers such as pyenv let the working directory choose the interpreter. */
function workingDirectory(search: Search): string {
  const root = search.workspaceFolders[0];
  return search.trusted && root && existsSync(root) ? root : path.dirname(search.launcher);
}

async function serverVersion(
  command: string,
  args: string[],
  search: Search,
): Promise<string | undefined> {
  return /^mlir-lsp (\d+\.\d+\S*)/.exec(await output(command, [...args, "--version"], search))?.[1];
}

async function output(command: string, args: string[], search: Search): Promise<string> {
  const options = { cwd: workingDirectory(search), timeout: PROBE_TIMEOUT_MS };
  try {
    const { stdout } = await promisify(execFile)(command, args, options);
    search.log(`${command}: ${stdout.trim()}`);
    return stdout;
  } catch (error) {
    search.log(`${command} did not run: ${error instanceof Error ? error.message : error}`);
    return "";
  }
}
