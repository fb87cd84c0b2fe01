import { GuardrailError } from "@baluster/core";
import type { StreamTextTransform, TextStreamPart, ToolSet } from "ai";
import type { CallParams } from "./model.js";
import { type Session, toolNamed } from "./session.js";

type Part = TextStreamPart<ToolSet>;
type CallPart = Extract<Part, { type: "tool-call" }>;

const NOT_VALID = "The arguments are not valid for this tool.";

/**
 * Sent while guards hold text back, because only a non-empty delta resets the SDK's `firstChunkMs` and `chunkMs`
 * timers. The transform removes it again.
 */
export const KEEP_ALIVE = { type: "tool-input-delta", id: "baluster-keep-alive", delta: " " } as const;

/** Restores the arguments that the model wrote in its next prompt. A stream's history holds the cleaned ones. */
export const asWritten = ({ shownCalls }: Session, prompt: CallParams["prompt"]): CallParams["prompt"] =>
  prompt.map((message) => {
    if (message.role !== "assistant") return message;
    const content = message.content.map((part) => {
      if (part.type !== "tool-call") return part;
      const call = shownCalls.get(part.toolCallId);
      return call && call.shown === part.input ? { ...part, input: call.written } : part;
    });
    return { ...message, content };
  });

/**
 * Finds a guard's refusal among an error's causes. A call blocked during schema validation arrives as an invalid
 * call.
 */
function refusalIn(error: unknown): { message: string; error: GuardrailError } | undefined {
  if (!(error instanceof Error)) return undefined;
  return GuardrailError.is(error.cause)
    ? { message: error.message, error: error.cause }
    : refusalIn(error.cause);
}

/**
 * A stream transform that cleans the tool arguments which `streamText` shows. The tool itself still gets the
 * originals. A call that waits for a person, or that a browser runs, keeps its original arguments, as it needs them
 * to run.
 */
export const cleanShownCalls =
  (session: Session): StreamTextTransform<ToolSet> =>
  ({ tools }) => {
    session.openTransforms++;
    const { modelCalls } = session;
    const cleaned = new Map<string, CallPart>();
    /** A call with cleaned arguments, held until the next part shows whether it has paused for approval. */
    let held: CallPart | undefined;

    function rewrite(part: Part): Part {
      if (part.type === "tool-approval-request" || part.type === "tool-approval-response") {
        const toolCall = cleaned.get(part.toolCall.toolCallId);
        return toolCall ? { ...part, toolCall } : part;
      }
      if (part.type !== "tool-result" && part.type !== "tool-error") return part;
      const call = cleaned.get(part.toolCallId);
      if (!call) return part;
      return { ...part, input: call.input, ...(call.invalid && { error: call.error }) } as Part;
    }

    function release(controller: TransformStreamDefaultController<Part>, next?: Part): void {
      if (!held) return;
      const id = held.toolCallId;
      if (next?.type === "tool-approval-request" && !next.isAutomatic && next.toolCall.toolCallId === id) {
        cleaned.delete(id);
      }
      controller.enqueue(cleaned.get(id) ?? held);
      held = undefined;
    }

    return new TransformStream<Part, Part>({
      async transform(part, controller) {
        if (part.type === KEEP_ALIVE.type && part.id === KEEP_ALIVE.id) return;
        if (part.type === "start-step" && session.modelCalls === modelCalls) {
          session.run.uninspected("output", "the reply of a model that was not given to withGuards");
        }
        release(controller, part);
        if (part.type !== "tool-call") return controller.enqueue(rewrite(part));
        cleaned.delete(part.toolCallId);
        const runsHere = part.invalid || (!part.providerExecuted && toolNamed(tools, part.toolName)?.execute);
        const input = runsHere ? ((await session.run.display(part.input)) ?? {}) : part.input;
        const refusal = part.invalid && refusalIn(part.error);
        if (input === part.input && !refusal) return controller.enqueue(part);
        // Replace the error of an invalid call, because it quotes the arguments or a rule's reason.
        const shown = refusal && (await session.refusals.record(session.run, part.toolCallId, refusal));
        const error = shown
          ? new GuardrailError({ stage: "toolCall", reason: shown, userMessage: shown })
          : NOT_VALID;
        const call = part.invalid ? { ...part, error } : part;
        cleaned.set(part.toolCallId, { ...call, input });
        session.shownCalls.set(part.toolCallId, { written: part.input, shown: input });
        held = part;
      },
      flush(controller) {
        release(controller);
        session.openTransforms--;
      },
      cancel: () => void session.openTransforms--,
    } as Transformer<Part, Part>);
  };
