import { type Guard, memoryStore, type Store, type ToolCall, toolCallGuard, transform } from "@baluster/core";
import { isSame, passes, shown, type Trial } from "../trial.js";

export async function givesItsVerdict(trial: Trial): Promise<void> {
  const { action, result: expected, sensitive = [] } = trial.example;
  const { result, trace } = await trial.traced();
  const failure = trace.find((entry) => entry.action === "error");
  trial.require(!failure, `the guard failed: ${failure?.reason}`);
  trial.require(result.action === action, `expected ${action}, got ${result.action}`);
  if (!passes(result)) return;
  if (expected !== undefined) {
    trial.require(
      await isSame(result.value, expected),
      `expected ${shown(expected)}, got ${shown(result.value)}`,
    );
  }
  for (const text of sensitive) trial.require(!holds(result.value, text), `${shown(text)} was let through`);
}

/** Whether a text is anywhere in a value. */
export const holds = (value: unknown, text: string): boolean =>
  JSON.stringify(value, (_, item: unknown) =>
    item instanceof Map || item instanceof Set ? [...item] : typeof item === "bigint" ? `${item}` : item,
  ).includes(JSON.stringify(text).slice(1, -1));

const down = () => Promise.reject(new Error("down"));
const DOWN: Store = { get: down, compareAndSet: down };

export async function isClosedByDefault(trial: Trial): Promise<void> {
  const { guard, broken } = trial.subject;
  trial.require(!guard().failOpen && guard().mode !== "shadow", "the guard fails open, or shadows, unasked");
  if (trial.example.action === "allow") return;
  const withoutStore = await trial.check(trial.runner([guard()], DOWN));
  trial.require(withoutStore.action !== "allow", "allowed while the store is down");
  if (broken)
    trial.require(!passes(await trial.check(trial.runner([broken()]))), "let through by the broken guard");
}

/** If a later guard rewrites an allowed call into one that this guard refuses, the call must be refused. */
export async function judgesWhatRuns(trial: Trial): Promise<void> {
  if (trial.stage !== "toolCall") return;
  const call = trial.example.value as ToolCall;
  const { guard, examples } = trial.subject;
  let seen: unknown;
  const witness = toolCallGuard((given) => {
    seen = given;
  });
  const result = await trial.check(trial.runner([witness, guard()]));
  if (passes(result)) {
    return trial.require(await isSame(result.value, seen), "the arguments changed after a rule saw them");
  }
  const harmless = examples.find(
    ({ action, value }) => action === "allow" && (value as ToolCall).name === call.name,
  );
  let isPrepared = false;
  const rewriter = toolCallGuard(() => (isPrepared ? transform(call) : undefined), { phase: "rewrite" });
  const runner = await trial.prepare(trial.runner([guard(), rewriter]));
  isPrepared = true;
  const before = { ...call, args: (harmless?.value as ToolCall | undefined)?.args ?? {} };
  const rewritten = await trial.checkAlone(runner, before);
  trial.require(!passes(rewritten), "the guard judged arguments that another guard then replaced");
}

export async function mutatesNothing(trial: Trial): Promise<void> {
  const guard = trial.subject.guard();
  const check = guard[trial.stage] as ((value: unknown, context: unknown) => unknown) | undefined;
  if (!check) return;
  let mutated = false;
  // The runner hands most guards a copy, which would hide the fault until the guard is called directly.
  const watched = withFields(guard, {
    async [trial.stage](value: unknown, context: unknown) {
      const before = structuredClone(value);
      const decision = await check.call(guard, value, context);
      mutated ||= !(await isSame(before, structuredClone(value)));
      return decision;
    },
  });
  await trial.check(trial.runner([watched]), structuredClone(trial.example.value));
  trial.require(!mutated, "the guard changed the value that it was given");
}

export async function changesNothingTwice(trial: Trial): Promise<void> {
  const runner = trial.runner();
  const first = await trial.check(runner);
  const reveals = first.trace.some(({ reveal, action }) => reveal && action === "transform");
  if (first.action !== "transform" || reveals) return;
  const second = await trial.checkAlone(runner, first.value);
  trial.require(
    passes(second) && (await isSame(second.value, first.value)),
    `a second check of ${shown(first.value)} gave ${passes(second) ? shown(second.value) : second.action}`,
  );
}

export async function spendsNothingInShadow(trial: Trial): Promise<void> {
  const { guard } = trial.subject;
  // Compared with a fresh store's verdict and not the example's, so that no other fault is blamed on shadow mode.
  // The value is also checked alone, since repeating the earlier steps would hide what they left behind.
  for (const way of ["check", "checkAlone"] as const) {
    const store = memoryStore();
    const shadow = trial.runner([withFields(guard(), { mode: "shadow" })], store);
    for (let round = 0; round < 10; round++) await trial.check(shadow);
    const { action } = await trial[way](trial.runner([guard()], store));
    const fresh = await trial[way]();
    trial.require(action === fresh.action, `checks in shadow mode turned the verdict into ${action}`);
  }
}

/** Not a spread, which would lose a class's methods and private fields. */
const withFields = (guard: Guard, fields: Partial<Guard>): Guard =>
  new Proxy({} as Guard, {
    get(_, key) {
      const value: unknown = Reflect.get(Object.hasOwn(fields, key) ? fields : guard, key);
      return typeof value === "function" ? value.bind(guard) : value;
    },
  });
