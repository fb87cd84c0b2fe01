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
import { copyInSteps } from "../text/containers.js";
import { mapInSteps, pace, type Steps } from "../text/pace.js";
import { readReturn } from "./read-return.js";
import { controllerFor, type Outcome, type Run } from "./run.js";
import { snapshotCall } from "./snapshot.js";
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
  const indexes: number[] = [];
  for (let at = selected.indexOf(true); at >= 0; at = selected.indexOf(true, at + 1)) indexes.push(at);
  return {
    shown: indexes.map((index) => messages[index] as Message),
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

function onlyContent(value: unknown): string {
  const messages = asMessages(value);
  const content = messages[0]?.content;
  if (typeof content === "string" && messages.length === 1) return content;
  throw invalid("a string input must stay one message with string content");
}

const withoutPath: Relocate = ({ type, start, end }) => ({ type, start, end });

function stringView(step: Step, content: string): View {
  const { shown, restore = asMessages } = historyView(step, [{ role: "user", content }]);
  return { shown, restore: (value) => onlyContent(restore(value)), relocate: withoutPath };
}

/** The fields that describe a result's call. They are kept for later guards when one rewrites only `result`. */
const originOf = (result: object): object =>
  Object.fromEntries(Object.entries(result).filter(([key]) => /^(args|isError|providerExecuted)$/.test(key)));

function toolView(run: Run, step: Step, tool: ToolCall): View {
  const field = run.stage === "toolCall" ? "args" : "result";
  return {
    shown: tool,
    restore(value) {
      if (!step.rewrites) throw invalid('only a guard with phase: "rewrite" may change a tool call');
      if (isObject(value) && value.id === tool.id && value.name === tool.name && field in value) {
        return field === "args" ? value : { ...originOf(tool), ...value };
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

/** What a guard that may change its value is shown. In a list, so that a value with a `then` is not taken for a promise. */
function* copyFor(run: Run, shown: unknown): Steps<[unknown]> {
  return [yield* run.stage === "toolCall" ? snapshotCall(shown as ToolCall) : copyInSteps(shown)];
}

/** Applies a guard's decision about what it was shown to the whole value. */
function* applied(run: Run, decision: Decision, { restore, relocate }: View): Steps<Decision> {
  const whole: { value?: unknown; findings?: readonly Finding[] } = { ...decision };
  if (restore && decision.action === "transform") {
    const value = restore(decision.value);
    // Copied, so that the guard keeps no handle on what will run.
    whole.value = run.stage === "toolCall" ? yield* snapshotCall(value as ToolCall) : value;
  }
  if (relocate && decision.findings) whole.findings = yield* mapInSteps(decision.findings, relocate);
  return whole as Decision;
}

/** Asks one guard about a whole value. A transform in the outcome is of the same kind as the value. */
export function consult<T>(run: Run, step: Step, value: T): MaybePromise<Outcome<T>> {
  const view = viewOf(run, step, value);
  const { shown, restore, relocate } = view;
  const controller = controllerFor(step);
  const check = step.checks[run.stage] as Check<unknown>;
  const call = () => {
    const context = run.contextFor(step, controller);
    if (step.guard.direct || !isObject(shown)) return check.call(step.checks, shown, context);
    return after(pace(copyFor(run, shown), context), ([copy]) => check.call(step.checks, copy, context));
  };
  return run.attempt(step, controller, call, (returned) => {
    const decision = readReturn(returned);
    if (
      run.stage !== "toolCall" &&
      (decision.action === "confirm" || (decision as { writes?: unknown }).writes)
    ) {
      throw invalid("only a guard on tool calls may ask for confirmation or give writes");
    }
    const differs = (restore && decision.action === "transform") || (relocate && decision.findings);
    return (differs ? pace(applied(run, decision, view), run.context) : decision) as MaybePromise<
      Decision<T>
    >;
  });
}
