import { withCleanMetadata } from "./metadata.js";
import type { Content, Generated, PartOf } from "./model-types.js";
import { checkOtherPart, type Reply, usageOf, withCleanCitations } from "./reply-parts.js";

/** Providers cut prose into parts at citations. Only a tool call ends it. Structured output stands alone. */
function textGroups(content: readonly Content[], { format }: Reply): PartOf<"text">[][] {
  const groups: PartOf<"text">[][] = [[]];
  for (const part of content) {
    const open = groups.at(-1) ?? [];
    const breaks =
      part.type === "tool-call" || (part.type === "text" && format === "json" && open.length > 0);
    if (breaks) groups.push([]);
    if (part.type === "text") groups.at(-1)?.push(part);
  }
  return groups;
}

async function checkTexts(reply: Reply, { content, usage }: Generated): Promise<Map<Content, string>> {
  const goesOn = content.some((part) => part.type === "tool-call" && !part.providerExecuted);
  const groups = textGroups(content, reply);
  const checked = new Map<Content, string>();
  for (const parts of groups) {
    const final = !goesOn && parts === groups.at(-1);
    // An empty reply is checked too, as it may lack what a guard requires.
    if (parts.length === 0 && !(final && checked.size === 0)) continue;
    const written = parts.map(({ text }) => text);
    const texts = await reply.run.with({ final, usage: usageOf(usage) }).replyParts(written, reply.format);
    for (const [at, part] of parts.entries()) checked.set(part, texts[at] ?? "");
  }
  return checked;
}

export async function guardGenerated(reply: Reply, generated: Generated): Promise<Generated> {
  const { run, format } = reply;
  const texts = await checkTexts(reply, generated);
  const content: Content[] = [];
  for (const part of generated.content) {
    if (part.type === "text") {
      content.push(await withCleanCitations(run, { ...part, text: texts.get(part) ?? "" }));
    } else if (part.type === "reasoning") {
      content.push({ ...part, text: await run.with({ final: false }).reply(part.text) });
    } else {
      const checked = await checkOtherPart(reply, part);
      if (checked) content.push(checked);
    }
  }
  const { response, structuredOutputText: json } = generated;
  const twin = generated.content.find((part) => part.type === "text" && part.text === json);
  return withCleanMetadata(run, {
    ...generated,
    content: await Promise.all(content.map((part) => withCleanMetadata(run, part))),
    structuredOutputText: json && (twin ? texts.get(twin) : await run.reply(json, format)),
    // The raw body holds the reply as the model wrote it.
    response: response && { ...response, body: undefined },
  });
}
