// What a whole reply and a streamed one have in common.
import type { Context } from "@baluster/core";
import type { GuardedRun, ReplyFormat } from "@baluster/core/adapter";
import { withCleanMetadata } from "./metadata.js";
import type { Content, Generated, PartOf } from "./model-types.js";
import type { Session } from "./session.js";
import { haltIfRefused } from "./tools.js";

/** One model call, once its prompt has passed. */
export interface Reply {
  readonly session: Session;
  readonly run: GuardedRun;
  readonly format: ReplyFormat;
}

export function usageOf({ inputTokens, outputTokens }: Generated["usage"]): Context["usage"] {
  const known = inputTokens.total !== undefined || outputTokens.total !== undefined;
  return {
    inputTokens: inputTokens.total,
    outputTokens: outputTokens.total,
    totalTokens: known ? (inputTokens.total ?? 0) + (outputTokens.total ?? 0) : undefined,
  };
}

async function cleanSource(run: GuardedRun, source: PartOf<"source">) {
  const { type, sourceType, id, providerMetadata, ...shown } = source;
  const clean = await run.display(shown);
  return clean && ({ ...source, ...clean } as PartOf<"source">);
}

export async function withCleanCitations<Part extends PartOf<"text" | "text-end">>(
  run: GuardedRun,
  part: Part,
) {
  if (!part.citations) return part;
  const citations = [];
  for (const citation of part.citations) {
    const source = await cleanSource(run, citation.source);
    const citedText = citation.citedText && (await run.display(citation.citedText));
    if (source) citations.push({ ...citation, source: await withCleanMetadata(run, source), citedText });
  }
  return { ...part, citations };
}

/** Checks a part that is neither text nor reasoning. Gives nothing for one that may not be shown. */
export async function checkOtherPart<Part extends Exclude<Content, { type: "text" | "reasoning" }>>(
  { session, run }: Reply,
  part: Part,
): Promise<Part | undefined> {
  switch (part.type) {
    case "tool-call":
      if (part.providerExecuted) {
        if (!session.tool(part.toolName)) run.uninspected("toolCall", "a call that the provider runs");
        return { ...part, input: await run.displayArguments(part.input) };
      }
      if (session.halts) await haltIfRefused(session, run, part);
      session.noteCall(part.toolCallId, run.context.messages);
      return part;
    case "tool-result": {
      const verdict = await run.result({ id: part.toolCallId, name: part.toolName }, part.result);
      if (verdict.action === "pass") return { ...part, result: verdict.value };
      return { ...part, result: verdict.message, isError: true };
    }
    case "source":
      return (await cleanSource(run, part)) as Part | undefined;
    case "tool-approval-request":
      return part;
    default:
      run.uninspected("output", `content of type ${part.type}`);
      return part;
  }
}
