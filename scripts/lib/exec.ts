import { spawn } from "node:child_process";
import { PNPM } from "./run.mjs";

/** Where and how to run a program. `input` is its stdin. */
export interface ExecOptions {
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string;
  readonly timeoutMs?: number;
}

/** How a program ended, and what it printed. */
export interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Variables that npm, pnpm and Vitest set for their scripts, and that a user's own shell would not have. */
const HANDED_DOWN =
  /^(npm_(?!config_(registry|cache|userconfig|store_dir)$)|pnpm_config_|INIT_CWD$|NODE_PATH$|NODE_ENV$|VITEST)/;

/** The environment as a user's shell would have it, with colours and Mastra's telemetry off. */
export const shellEnvironment = (): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !HANDED_DOWN.test(name))),
  NO_COLOR: "1",
  MASTRA_TELEMETRY_DISABLED: "1",
});

/** Runs a program as a user's shell would, and returns the outcome even if it fails. */
export function attempt(program: string, args: readonly string[], options: ExecOptions): Promise<Outcome> {
  const { cwd, env, input = "", timeoutMs = 1_200_000 } = options;
  const shell = process.platform === "win32" && /^np[mx]$/.test(program);
  const child = spawn(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd,
    shell,
    env: { ...shellEnvironment(), ...env },
  });
  const timer = setTimeout(() => child.kill("SIGKILL"), timeoutMs);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A program may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  return new Promise<Outcome>((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
  }).finally(() => clearTimeout(timer));
}

/** Gives a program's stdout, and throws with all its output if it fails. */
export async function exec(program: string, args: readonly string[], options: ExecOptions): Promise<string> {
  const { status, stdout, stderr } = await attempt(program, args, options);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${status}\n${stdout}${stderr}`);
  return stdout;
}

/** Like `exec`, for the pinned version of pnpm. */
export const execPnpm = (args: readonly string[], options: ExecOptions): Promise<string> =>
  exec("npx", ["--yes", "--prefer-offline", PNPM, ...args], options);
