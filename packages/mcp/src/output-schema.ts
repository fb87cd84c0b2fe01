import { type Fields, isFields } from "./protocol.js";

const NOTICE =
  "The tool ran: do not call it again. Parts of its result are hidden, so it no longer fits the output schema.";

/**
 * A client throws on structured content that redaction has made invalid, as if the tool had not run. Only an
 * error result may leave it out. `McpServer` alone knows its tools' schemas.
 */
export async function fitOutputSchema(
  owner: object,
  name: unknown,
  raw: Fields | undefined,
  checked: Fields,
) {
  const { structuredContent, ...rest } = checked;
  if (!raw || checked.isError || structuredContent === raw.structuredContent) return checked;
  const tools = Reflect.get(owner, "_registeredTools");
  const schema = isFields(tools) ? Object(tools[`${name}`]).outputSchema?.["~standard"] : undefined;
  if (!schema || !(await schema.validate(structuredContent)).issues) return checked;
  const content = Array.isArray(checked.content) ? checked.content : [];
  const json = JSON.stringify(structuredContent);
  const texts = json === undefined || content.some(({ text }) => text === json) ? [NOTICE] : [NOTICE, json];
  return { ...rest, content: [...texts.map((text) => ({ type: "text", text })), ...content], isError: true };
}
