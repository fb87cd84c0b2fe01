// One tool call, from Mastra's hooks to the tool and back.
import { GuardrailError } from "@baluster/core";
import type { CallName, GuardedRun, Parsed, ResultOrigin } from "@baluster/core/adapter";
import type { Session } from "./session.js";

/** What Mastra tells a tool of its call. */
export interface CallInfo {
  readonly toolCallId?: string;
  readonly messages?: { role: string }[];
  readonly getMessages?: unknown;
  readonly isBackgroundTask?: boolean;
  readonly suspend?: (payload: object, options: { requireToolApproval: true }) => unknown;
}

/** A tool's schema, as Mastra runs it. `error` is the result that the model gets in the tool's place. */
export type Validate = (input: unknown) => { data?: unknown; error?: unknown };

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

/** Runs the schema so that a token passes where its value would. */
function parse(run: GuardedRun, { name, input, validate }: Call): Promise<Parsed<unknown>> {
  return run.parse(name, input, (args) => {
    const { data, error } = validate(args);
    return error ? { success: false, error: new InvalidInput(error) } : { success: true, value: data };
  });
}

/** A refusal is thrown, so that a tool's results keep their type. */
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

/** Mastra hands a tool's error to the model and goes on, so the next model call throws a block. */
async function halting<T>({ session }: Call, id: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!GuardrailError.is(error)) throw error;
    session.refusals.recent.set(id, error);
    throw new Error(error.userMessage);
  }
}

/** For a call that Mastra is about to pause by the application's rules: one answer then serves guards too. */
export async function beforeApproval(
  call: Call,
  id: string,
): Promise<{ proceed: false; output: unknown } | { args: unknown }> {
  const { session, name } = call;
  try {
    return await halting(call, id, async () => {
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
    // Mastra would log an error from this hook, and ask the person all the same.
    return { proceed: false, output: (error as Error).message };
  }
}

/** Checks a call, starts the tool with the arguments that guards leave, and checks what it gives or throws. */
export function execute(
  call: Call,
  info: CallInfo,
  signal: AbortSignal | undefined,
  start: (args: unknown, parsed: unknown) => unknown,
) {
  const { session, name } = call;
  const id = info.toolCallId || crypto.randomUUID();
  return halting(call, id, async () => {
    const base = (await session.run()).with({ signal });
    const issued = base.issued(id);
    // A resumed run comes here before any model call, so its input is checked now.
    const run = base.with({ messages: issued?.messages ?? (await base.storedInput(info.messages ?? [])) });
    const parsed = await parse(run, call);
    if (!parsed.success) return resultOfInvalid(run, call, id, parsed.error);

    // Only an agent's loop, which gives `getMessages`, takes a suspension for a request for approval. A network does not.
    const suspend = info.getMessages && !info.isBackgroundTask ? info.suspend : undefined;
    // Mastra comes back to a paused call only once it is approved. The model can forge `resumeData`, but not this.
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
      // Mastra ends the run on its own denial of access, which it knows by name.
      if (error instanceof Error && error.name === "FGADeniedError") throw error;
      throw new Error(await run.thrown({ id, name }, error, { args: verdict.args }));
    }
    if (result === undefined) return result;
    // An MCP tool flags a failure in the first way, and Mastra an invalid result in the second.
    const isError = Object(result).isError === true || Object(result).error === true;
    return checkResult(run, { id, name }, result, { args: verdict.args, isError });
  });
}
