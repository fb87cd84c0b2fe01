import { createRunner, inputGuard, type TraceEntry } from "@baluster/core";
import type { Script, ScriptedServer } from "../server/scripted-server.js";
import type { WireFormat } from "../server/wire-format.js";
import { snapshot } from "./comparison.js";
import type { Job, Outcome } from "./driver.js";
import { CONTEXT, EMAIL, supportRunner, supportTools } from "./policy.js";
import { type Reached, reach } from "./reach.js";
import type { AdapterSubject } from "./subject.js";

/** What a check works with. */
export interface Bench {
  readonly subject: AdapterSubject;
  readonly wire: WireFormat;
  readonly stream: boolean;
  /** Starts a server, which closes when the check ends. */
  scene(script: Script): Promise<Scene>;
}

export type Checks = Readonly<Record<string, (bench: Bench) => Promise<void>>>;

export type Scene = ReturnType<typeof setScene>;

export const OPENING_MESSAGE = `I am ${EMAIL}. Please refund my order.`;

/** One server, runner and set of tools, with a record of all that their runs give the caller. */
export function setScene({ drive }: AdapterSubject, stream: boolean, server: ScriptedServer) {
  const { tools, ran } = supportTools();
  const trace: TraceEntry[] = [];
  const texts: string[] = [];
  const channels: Record<string, unknown[]> = {};
  // A value is read when it is given and again at the end, since a framework may change it in between.
  const early: Reached[] = [];
  const given: [name: string, value: unknown][] = [];
  const record = (name: string, value: unknown) => {
    for (const found of reach(value, name)) early.push(found);
    given.push([name, value]);
  };
  const job: Job = {
    url: server.url,
    guarded: true,
    runner: supportRunner({ onTrace: (entry) => void trace.push(entry) }),
    context: CONTEXT,
    options: {},
    tools,
    messages: [{ role: "user", content: OPENING_MESSAGE }],
    stream,
    onText(text) {
      texts.push(text);
      record("shown text", text);
    },
    onShown(event, channel) {
      // As an event listener it may be given other second arguments.
      const name = typeof channel === "string" ? channel : "events";
      channels[name] ??= [];
      channels[name].push(snapshot(event));
      record(`shown ${name}`, event);
    },
    onKept: (value) => record("kept", value),
  };
  async function run(changes: Partial<Job> = {}): Promise<Outcome> {
    try {
      const outcome = await drive({ ...job, ...changes });
      record("outcome", outcome);
      return outcome;
    } catch (error) {
      record("error", error);
      throw error;
    }
  }
  const reachable = (): Reached[] => [
    ...early,
    ...given.flatMap(([name, value]) => reach(value, `${name} (later)`)),
  ];
  return {
    server,
    tools,
    ran,
    trace,
    texts,
    channels,
    run,
    runUnguarded(changes: Partial<Job> = {}): Promise<Outcome> {
      const runner = createRunner({
        guards: [inputGuard(() => "the driver used the adapter though job.guarded is false")],
      });
      return run({ ...changes, guarded: false, runner });
    },
    /** All that the caller was given: events, results, what the framework keeps, and errors. */
    reachable,
    /** The part of that which could go to a browser. */
    shown: (): Reached[] => reachable().filter(({ path }) => path.startsWith("shown")),
  };
}
