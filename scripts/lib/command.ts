import { resolve } from "node:path";

/** A request that a script turns down. It is shown without a stack. */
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

/** Scripts start at the root, but the user's paths are relative to where they stand. */
export const userPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
