import { resolve } from "node:path";

/** An error for the script's user, such as a wrong argument. It is printed without a stack trace. */
export class Refusal extends Error {}

/** Runs a script's body, and ends with status 2 on a refusal or a wrong option. */
export async function command(body: () => unknown): Promise<void> {
  try {
    await body();
  } catch (error) {
    const badOption = String((error as { code?: string }).code).startsWith("ERR_PARSE_ARGS");
    if (!(error instanceof Refusal || badOption)) throw error;
    console.error((error as Error).message);
    process.exitCode = 2;
  }
}

/** Resolves a path against the folder where the user typed the command. npm starts scripts at the root instead. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
