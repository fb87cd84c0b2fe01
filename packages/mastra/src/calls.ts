// The checks around one tool call: before approval, before the tool runs, and on its result.
import { GuardrailError } from "@baluster/core";
import type { CallName, GuardedRun, Parsed, ResultOrigin } from "@baluster/core/adapter";
import type { Session } from "./session.js";

/** What Mastra passes to a tool about the current call. */
export interface CallInfo {
  readonly toolCallId?: string;
  readonly messages?: { role: string }[];
  readonly getMessages?: unknown;
  readonly isBackgroundTask?: boolean;
  readonly suspend?: (payload: object, options: { requireToolApproval: true }) => unknown;
}

/** Runs a tool's schema as Mastra does. On failure, the model gets `error` in place of the tool's result. */
export type Validate = (input: unknown) => { data?: unknown; error?: unknown };

/** A tool call, with the tool's schema and the request that it belongs to. */
export interface Call {
  readonly session: Session;
  readonly name: string;
  readonly input: unknown;
  readonly validate: Validate;
}

class InvalidInput extends Error {
  constructor(readonly result: unknown) {
    super("The arguments are not valid for this tool.");
  }
}

/** Validates the arguments. A token, such as [EMAIL_ADDRESS_1], is valid wherever the value behind it is. */
function parse(run: GuardedRun, { name, input, validate }: Call): Promise<Parsed<unknown>> {
  return run.parse(name, input, (args) => {
    const { data, error } = validate(args);
    return error ? { success: false, error: new InvalidInput(error) } : { success: true, value: data };
  });
}

/** The result for arguments that failed validation. A guard's refusal is thrown instead, so results keep their type. */
async function resultOfInvalid(run: GuardedRun, { session, name }: Call, id: string, error: Error) {
  if (error instanceof InvalidInput) return checkResult(run, { id, name }, error.result, { isError: true });
  const refusal = { message: error.message, error: error.cause as GuardrailError };
  throw new Error(await session.refusals.record(run, id, refusal));
}

async function checkResult(run: GuardedRun, call: CallName, result: unknown, origin: ResultOrigin) {
  const verdict = await run.result(call, result, origin);
  if (verdict.action === "pass") return verdict.value;
  throw new Error(verdict.message);
}

/** Saves a block for the next model call to throw. If thrown here, Mastra would pass it to the model and continue. */
async function deferringBlocks<T>({ session }: Call, id: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!GuardrailError.is(error)) throw error;
    session.refusals.recent.set(id, error);
    throw new Error(error.userMessage);
  }
}

/** Previews a call that the application's own rules are about to pause, so that one answer also covers the guards. */
export async function beforeApproval(
  call: Call,
  id: string,
): Promise<{ proceed: false; output: unknown } | { args: unknown }> {
  const { session, name } = call;
  try {
    return await deferringBlocks(call, id, async () => {
      const base = await session.run();
      const run = base.with({ messages: base.issued(id)?.messages });
      const parsed = await parse(run, call);
      if (!parsed.success)
        return { proceed: false, output: await resultOfInvalid(run, call, id, parsed.error) };
      const verdict = await run.preview({ id, name, args: parsed.value }, { fromModel: true });
      if (verdict.action === "refuse") throw new Error(await session.refusals.record(run, id, verdict));
      return { args: parsed.value };
    });
  } catch (error) {
    // Do not throw: Mastra would only log the error, and still ask the person.
    return { proceed: false, output: (error as Error).message };
  }
}

/** Checks a call, runs the tool with the checked arguments, and checks what it returns or throws. */
export function execute(
  call: Call,
  info: CallInfo,
  signal: AbortSignal | undefined,
  start: (args: unknown, parsed: unknown) => unknown,
) {
  const { session, name } = call;
  const id = info.toolCallId || crypto.randomUUID();
  return deferringBlocks(call, id, async () => {
    const base = (await session.run()).with({ signal });
    const issued = base.issued(id);
    // A resumed run reaches the tool before any model call, so its messages are checked here.
    const run = base.with({ messages: issued?.messages ?? (await base.storedInput(info.messages ?? [])) });
    const parsed = await parse(run, call);
    if (!parsed.success) return resultOfInvalid(run, call, id, parsed.error);

    // Only an agent's loop, recognised by `getMessages`, treats a suspension as an approval request. Networks do
    // not.
    const suspend = info.getMessages && !info.isBackgroundTask ? info.suspend : undefined;
    // Mastra reruns a paused call only after approval. Rely on that, not on `resumeData`, which the model can
    // forge.
    const answer = suspend && !issued && (await run.paused(id)) ? { approved: true } : undefined;
    const verdict = await run.call({ id, name, args: parsed.value }, { answer, fromModel: !!issued });
    if (verdict.action === "ask" && suspend && session.step !== "at once, and one has paused") {
      if (session.step === "at once") session.step = "at once, and one has paused";
      return suspend({}, { requireToolApproval: true });
    }
    if (verdict.action !== "run") throw new Error(await session.refusals.record(run, id, verdict));

    let result: unknown;
    try {
      result = await start(verdict.args, parsed.value);
    } catch (error) {
      // Mastra ends the run on its own access-denied error, which it recognises by name.
      if (error instanceof Error && error.name === "FGADeniedError") throw error;
      throw new Error(await run.thrown({ id, name }, error, { args: verdict.args }));
    }
    if (result === undefined) return result;
    // MCP tools flag a failure with `isError`, and Mastra flags an invalid result with `error`.
    const isError = Object(result).isError === true || Object(result).error === true;
    return checkResult(run, { id, name }, result, { args: verdict.args, isError });
  });
}
