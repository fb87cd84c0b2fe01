import type { Context, Runner } from "@baluster/core";
import {
  type AdapterOptions,
  fields,
  type GuardedRun,
  guardReply,
  guardRun,
  type ReplyEvent,
} from "@baluster/core/adapter";
import type { Agent, Part, Request } from "./framework.ts";

/** Says what one part holds. Whatever has no meaning of its own goes in as fields, so nothing passes unread. */
function* eventsOf(part: Part, send: (part: Part) => void, partial: boolean): Generator<ReplyEvent> {
  if (part.type === "text" || part.type === "reasoning") {
    const { type, block, text } = part;
    let rest = part;
    yield fields({ ...part, text: "" }, (clean) => (rest = clean), { partial });
    yield { type, block, text, write: (text) => send({ ...rest, text }) };
  } else if (part.type === "call") {
    let rest = part;
    yield fields({ ...part, args: {} }, (clean) => (rest = clean));
    yield { type: "call", call: part, runBy: "guarded", write: (args) => send({ ...rest, args }) };
  } else {
    if (part.type === "end") yield { type: "end", usage: { totalTokens: part.totalTokens } };
    yield fields(part, send, part.type === "source" ? { block: part.block } : {});
  }
}

const added = (text: string): Part => ({ type: "text", block: -1, text });

async function checkRequest(run: GuardedRun, { messages, ...settings }: Request): Promise<Request> {
  return { ...(await run.clean(settings, { stage: "input" })), messages: await run.storedInput(messages) };
}

/** Gives the same agent, with guards on its requests, replies and tools. */
export function withGuards(runner: Runner, agent: Agent, context?: Context, options?: AdapterOptions): Agent {
  const guarded = guardRun(runner, context, options);
  return {
    async generate(given, step) {
      const run = guarded.with({ signal: step.signal });
      const request = await checkRequest(run, given);
      const parts: Part[] = [];
      const send = (part: Part) => void parts.push(part);
      const reply = guardReply(run.with({ messages: request.messages }), {
        format: request.format,
        addText: (text) => send(added(text)),
      });
      await reply.whole(
        (await agent.generate(request, step)).flatMap((part) => [...eventsOf(part, send, false)]),
      );
      return parts;
    },

    async *stream(given, step) {
      const run = guarded.with({ signal: step.signal });
      const request = await checkRequest(run, given);
      const reply = guardReply<Part>(run.with({ messages: request.messages }), {
        format: request.format,
        addText: (text): void => reply.send(added(text)),
      });
      yield* reply.stream(agent.stream(request, step), { read: (part, send) => eventsOf(part, send, true) });
    },

    async useTool(call, step) {
      const issued = guarded.issued(call.id);
      const run = guarded.with({ signal: step.signal, messages: issued?.messages });
      const answer = step.approved === undefined ? undefined : { approved: step.approved };
      const verdict = await run.call(call, { answer, fromModel: issued !== undefined });
      if (verdict.action === "ask") return "pause";
      if (verdict.action === "refuse") return { value: verdict.message };
      let used: Awaited<ReturnType<Agent["useTool"]>>;
      try {
        used = await agent.useTool({ ...call, args: verdict.args }, step);
      } catch (error) {
        return { value: await run.thrown(call, error, { args: verdict.args }) };
      }
      if (used === "pause") return used;
      const result = await run.result(call, used.value, { args: verdict.args });
      return { value: result.action === "pass" ? result.value : result.message };
    },
  };
}
