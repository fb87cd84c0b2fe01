import { writeJson } from "./exact-json.js";
import { type Fields, isFields } from "./protocol.js";

const NOTICE =
  "The tool ran: do not call it again. Parts of its result are hidden, so it no longer fits the output schema.";

/** Whether a value fits the output schema of a tool of `owner`. Only an `McpServer` knows its tools' schemas. */
export async function fitsOwnSchema(owner: object, name: unknown, value: unknown): Promise<boolean> {
  const tools = Reflect.get(owner, "_registeredTools");
  const schema = isFields(tools) ? Object(tools[`${name}`]).outputSchema?.["~standard"] : undefined;
  return !schema || !(await schema.validate(value)).issues;
}

/**
 * If redaction makes structured content invalid, the client throws as if the tool had not run. This sends such
 * content as text in an error result, the only kind of result that may leave it out.
 */
export async function fitOutputSchema(
  raw: Fields | undefined,
  checked: Fields,
  fits: (structuredContent: unknown) => boolean | Promise<boolean>,
): Promise<Fields> {
  const { structuredContent, ...rest } = checked;
  if (!raw || checked.isError || structuredContent === raw.structuredContent) return checked;
  if (await fits(structuredContent)) return checked;
  const content = Array.isArray(checked.content) ? checked.content : [];
  const json = structuredContent === undefined ? undefined : writeJson(structuredContent);
  const texts = json === undefined || content.some(({ text }) => text === json) ? [NOTICE] : [NOTICE, json];
  return { ...rest, content: [...texts.map((text) => ({ type: "text", text })), ...content], isError: true };
}
