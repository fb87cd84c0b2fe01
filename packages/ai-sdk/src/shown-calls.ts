import type { StreamTextTransform, TextStreamPart, ToolSet } from "ai";
import type { Session } from "./session.js";

type Part = TextStreamPart<ToolSet>;
type CallPart = Extract<Part, { type: "tool-call" }>;

const NOT_VALID = "The arguments are not valid for this tool.";

/**
 * Cleans the arguments that `streamText` shows, downstream of the tool, which gets them as written. A call
 * that waits for a person, or for a browser to run it, needs its own.
 */
export const cleanShownCalls =
  (session: Session): StreamTextTransform<ToolSet> =>
  () => {
    session.cleansShownCalls = true;
    const cleaned = new Map<string, CallPart>();
    /** A call with something to hide, until the next part tells whether it has paused. */
    let held: CallPart | undefined;

    function rewrite(part: Part): Part {
      if (part.type === "tool-approval-request" || part.type === "tool-approval-response") {
        const toolCall = cleaned.get(part.toolCall.toolCallId);
        return toolCall ? { ...part, toolCall } : part;
      }
      if (part.type !== "tool-result" && part.type !== "tool-error") return part;
      const call = cleaned.get(part.toolCallId);
      // The error of an invalid call quotes its arguments.
      return call
        ? ({ ...part, input: call.input, ...(call.invalid && { error: NOT_VALID }) } as Part)
        : part;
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
        release(controller, part);
        if (part.type !== "tool-call") return controller.enqueue(rewrite(part));
        cleaned.delete(part.toolCallId);
        const runsHere = part.invalid || (!part.providerExecuted && session.tool(part.toolName)?.execute);
        const input = runsHere ? ((await session.run.display(part.input)) ?? {}) : part.input;
        if (input === part.input) return controller.enqueue(part);
        const call = part.invalid ? { ...part, error: new Error(NOT_VALID) } : part;
        cleaned.set(part.toolCallId, { ...call, input });
        session.shownCalls.set(part.toolCallId, { written: part.input, shown: input });
        held = part;
      },
      flush: (controller) => release(controller),
    });
  };
