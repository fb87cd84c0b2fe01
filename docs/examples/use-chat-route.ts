// The server's side of useChat, for any framework whose routes take a Request and give a Response:
//   export const POST = chatRoute({ model, signIn, refund, onConfirmation });
// In the browser, answer a part in the state "approval-requested" with addToolApprovalResponse, and show
// error.message if a message is blocked:
//   useChat({ sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses });
import { withGuards } from "@baluster/ai-sdk";
import { blockedText } from "@baluster/blocked-text";
import { type ConfirmationRequest, createRunner, GuardrailError } from "@baluster/core";
import { pii } from "@baluster/pii";
import { toolBudget } from "@baluster/tool-budget";
import { toolConfirmation } from "@baluster/tool-confirmation";
import {
  convertToModelMessages,
  createUIMessageStream,
  createUIMessageStreamResponse,
  isStepCount,
  type LanguageModel,
  safeValidateUIMessages,
  streamText,
  tool,
  toUIMessageStream,
} from "ai";
import * as z from "zod";

/** What your application brings. */
export interface Shop {
  readonly model: LanguageModel;
  /** Reads the user and their chat from your own session. Ids from the body would let a client reset its budget. */
  signIn(request: Request): Promise<{ userId: string; conversationId: string } | undefined>;
  refund(order: { email: string; amount: number }): Promise<unknown>;
  /** Gets each request for approval, with the real address and the reason. The browser gets neither. */
  onConfirmation(request: ConfirmationRequest): void;
}

/** Only a guard's `userMessage` is fit for the browser. */
const onError = (error: unknown) => (GuardrailError.is(error) ? error.userMessage : "Something went wrong.");

export function chatRoute({ model, signIn, refund, onConfirmation }: Shop) {
  // With several processes, give the runner a store that they share.
  const runner = createRunner({
    guards: [
      blockedText({ terms: ["project nightjar"] }),
      pii({ replacement: "token", reveal: { tools: { refund: ["email"] }, output: "own" } }),
      toolBudget({ tools: { refund: { sum: { amount: 1000 } } } }),
      toolConfirmation({ tools: { refund: ({ amount }) => Number(amount) > 100 } }),
    ],
  });
  const tools = {
    refund: tool({
      description: "Refunds an amount to a customer.",
      inputSchema: z.object({ email: z.email(), amount: z.number().positive() }),
      execute: (order) => refund(order),
    }),
  };

  return async function POST(request: Request): Promise<Response> {
    const context = await signIn(request);
    if (!context) return new Response("Sign in first.", { status: 401 });
    const body = await request.json().catch(() => undefined);
    const chat = await safeValidateUIMessages({ messages: body?.messages });
    if (!chat.success) return new Response("The body holds no valid messages.", { status: 400 });

    const { stream } = streamText({
      // A message that guards blocked is still in the browser's history. The adapter leaves it out.
      ...withGuards(runner, { model, tools }, context, { onConfirmation }),
      instructions: "You are a shop's support agent. Use a word in square brackets exactly as it is.",
      messages: await convertToModelMessages(chat.data, { ignoreIncompleteToolCalls: true }),
      stopWhen: isStepCount(5),
      abortSignal: request.signal,
      onError: ({ error }) => void (GuardrailError.is(error) || console.error(error)),
    });
    // A block fails the stream. Merged into another, it ends the response in good order.
    return createUIMessageStreamResponse({
      stream: createUIMessageStream({
        execute: ({ writer }) =>
          writer.merge(toUIMessageStream({ stream, onError, originalMessages: chat.data })),
        originalMessages: chat.data,
        onError,
      }),
    });
  };
}
