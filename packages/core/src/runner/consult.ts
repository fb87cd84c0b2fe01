import type { Decision } from "../contract/decision.js";
import { invalid } from "../contract/error.js";
import type { Check } from "../contract/guard.js";
import { messageSelector } from "../contract/messages.js";
import {
  after,
  type Finding,
  isMessageList,
  isObject,
  type MaybePromise,
  type Message,
  type ToolCall,
} from "../contract/values.js";
import { copy, copyInSteps } from "../text/containers.js";
import { FINDINGS_IN_STEP } from "../text/findings.js";
import { mapInSteps, pace } from "../text/pace.js";
import { readReturn } from "./read-return.js";
import { controllerFor, type Outcome, type Run } from "./run.js";
import type { Step } from "./steps.js";

type Relocate = (finding: Finding) => Finding;

/** What a guard is shown of a value, and how its decision applies to the whole. */
interface View {
  readonly shown: unknown;
  readonly restore?: (value: unknown) => unknown;
  readonly relocate?: Relocate;
}

function asMessages(value: unknown): Message[] {
  if (!isMessageList(value)) throw invalid("an input guard must transform to a list of messages");
  return value;
}

function historyView({ guard }: Step, messages: readonly Message[]): View {
  if (guard.direct || !(guard.roles || guard.scope === "turn"))
    return { shown: messages, restore: asMessages };
  const selected = messages.map(messageSelector(messages, guard));
  const indexes = [...messages.keys()].filter((index) => selected[index]);
  return {
    shown: messages.filter((_, index) => selected[index]),
    restore(value) {
      const rewritten = asMessages(value).values();
      if (asMessages(value).length !== indexes.length) {
        throw invalid("a guard with roles or scope must return as many messages as it was given");
      }
      return messages.map((message, index) => (selected[index] ? rewritten.next().value : message));
    },
    relocate: (finding) =>
      finding.path
        ? { ...finding, path: finding.path.with(0, indexes[finding.path[0] as number] ?? 0) }
        : finding,
  };
}

function stringView(step: Step, content: string): View {
  const { shown, restore = asMessages } = historyView(step, [{ role: "user", content }]);
  return {
    shown,
    restore(value) {
      const [only, ...more] = restore(value) as Message[];
      if (typeof only?.content === "string" && more.length === 0) return only.content;
      throw invalid("a string input must stay one message with string content");
    },
    relocate: ({ type, start, end }) => ({ type, start, end }),
  };
}

/** What a result says of its call. A guard that rewrites only `result` must not hide it from the next. */
const originOf = (result: object): object =>
  Object.fromEntries(Object.entries(result).filter(([key]) => /^(args|isError|providerExecuted)$/.test(key)));

function toolView(run: Run, step: Step, tool: ToolCall): View {
  const field = run.stage === "toolCall" ? "args" : "result";
  return {
    shown: tool,
    restore(value) {
      if (!step.rewrites) throw invalid('only a guard with phase: "rewrite" may change a tool call');
      // Copied, so that the guard keeps no handle on what will run.
      if (isObject(value) && value.id === tool.id && value.name === tool.name && field in value) {
        return field === "args" ? copy(value) : { ...originOf(tool), ...value };
      }
      throw invalid(`a tool guard must transform to { id, name, ${field} } with the same id and name`);
    },
  };
}

function viewOf(run: Run, step: Step, value: unknown): View {
  if (run.stage === "output") return { shown: value };
  if (run.stage !== "input") return toolView(run, step, value as ToolCall);
  return typeof value === "string" ? stringView(step, value) : historyView(step, value as Message[]);
}

/** The outcome with its findings' paths in the whole value, and not in the part that the guard was shown. */
function relocated<T>(run: Run, outcome: Outcome<T>, relocate: Relocate): MaybePromise<Outcome<T>> {
  if (outcome.action === "error" || !outcome.findings) return outcome;
  const moved = pace(mapInSteps(outcome.findings, relocate), run.context);
  return after(moved, (findings) => ({ ...outcome, findings }));
}

/** Asks one guard about a whole value. A transform in the outcome is of the same kind as the value. */
export function consult<T>(run: Run, step: Step, value: T): MaybePromise<Outcome<T>> {
  const { shown, restore, relocate } = viewOf(run, step, value);
  const controller = controllerFor(step);
  const check = step.checks[run.stage] as Check<unknown>;
  const call = () => {
    const context = run.contextFor(step, controller);
    if (step.guard.direct || !isObject(shown)) return check.call(step.checks, shown, context);
    // In a list, so that a value with a `then` of its own is not taken for a promise.
    return after(pace(copyInSteps([shown]), context), ([copied]) => check.call(step.checks, copied, context));
  };
  let relocatesLater = false;
  const outcome = run.attempt(step, controller, call, (returned) => {
    let decision = readReturn(returned);
    if (
      run.stage !== "toolCall" &&
      (decision.action === "confirm" || (decision as { writes?: unknown }).writes)
    ) {
      throw invalid("only a guard on tool calls may ask for confirmation or give writes");
    }
    if (relocate && decision.findings) {
      relocatesLater = decision.findings.length > FINDINGS_IN_STEP;
      if (!relocatesLater) decision = { ...decision, findings: decision.findings.map(relocate) };
    }
    if (restore && decision.action === "transform")
      decision = { ...decision, value: restore(decision.value) };
    return decision as Decision<T>;
  });
  if (!relocate) return outcome;
  return after(outcome, (decided) => (relocatesLater ? relocated(run, decided, relocate) : decided));
}
