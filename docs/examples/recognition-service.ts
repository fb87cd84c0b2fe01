import type { Detector } from "@baluster/pii";

/** For each text, its entities. Offsets count code points, as Python's do. */
type Answer = { entity_type: string; start: number; end: number }[][];

/** A detector for pii that posts `{ texts }` to a recognition service of yours. */
export const recognitionService = (url: string): Detector => ({
  type: "PERSON",
  async findAll(texts, { signal }) {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ texts: texts.map(({ text }) => text) }),
      signal,
    });
    if (!response.ok) throw new Error(`the service answered ${response.status}`);
    const answer: Answer = await response.json();
    return answer.map((entities, at) => {
      const characters = [...(texts[at]?.text ?? "")];
      const offset = (codePoints: number) => characters.slice(0, codePoints).join("").length;
      return entities.map(({ entity_type, start, end }) => ({
        type: entity_type,
        start: offset(start),
        end: offset(end),
      }));
    });
  },
});
