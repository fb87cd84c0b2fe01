import assert from "node:assert/strict";
import { blockedText, createRunner, pii } from "./built.ts";
import { barChart, type Group } from "./chart.ts";
import { duration, figure, race, table } from "./measure.ts";
import { loadPeers } from "./peers.ts";
import { chatMessages, inventedTerms, mixedText, VALUES } from "./texts.ts";

/** Microseconds for each text. What is synchronous is not awaited, which would count against it. */
async function raceOver<Name extends string>(
  texts: string[],
  entrants: Record<Name, (text: string) => unknown>,
) {
  const works = Object.entries<(text: string) => unknown>(entrants).map(([name, check]) => [
    name,
    async () => {
      for (const text of texts) {
        const result = check(text);
        if (result instanceof Promise) await result;
      }
    },
  ]);
  const totals = Object.entries<number>(await race(Object.fromEntries(works), texts.length > 1 ? 60 : 5));
  return Object.fromEntries(totals.map(([name, total]) => [name, total / texts.length])) as Record<
    Name,
    number
  >;
}

const beside = (other: number, ours: number): string => `${duration(other)} (${figure(other / ours)}×)`;

async function piiSpeed(groups: Group[]): Promise<string> {
  const { openai, langchain } = loadPeers();
  const runner = createRunner({ guards: [pii()] });
  const ours = (text: string) => runner.checkInput(text);
  const withValues = chatMessages(100, VALUES);
  for (const redact of [openai, langchain, async (text: string) => JSON.stringify(await ours(text))]) {
    const redacted = await redact(withValues[0] ?? "");
    assert(!VALUES.some((value) => redacted.includes(value)), "an entrant does not do the work");
  }

  const rows: string[][] = [];
  for (const [title, texts] of Object.entries({
    "Clean 1 KB chat message": chatMessages(100),
    "The same, with three values": withValues,
    "1 MB of mixed text": [mixedText(1_000_000)],
  })) {
    const times = await raceOver(texts, { ours, openai, langchain, floor: (text) => text.match(/[@\d]/g) });
    const floor = `${duration(times.floor)} (we take ${figure(times.ours / times.floor)}×)`;
    rows.push([
      title,
      duration(times.ours),
      beside(times.openai, times.ours),
      beside(times.langchain, times.ours),
      floor,
    ]);
    groups.push({
      title,
      bars: {
        "Baluster (7 types)": times.ours,
        "LangChain (3)": times.langchain,
        "@openai/guardrails (6)": times.openai,
      },
    });
  }
  return table(["Text", "`pii()`", "@openai/guardrails", "LangChain", "Floor"], rows);
}

async function termSpeed(groups: Group[]): Promise<string> {
  const terms = inventedTerms(10_000);
  const runner = createRunner({ guards: [blockedText({ terms })] });
  const pattern = new RegExp(`\\b(?:${terms.join("|")})\\b`, "i");
  assert.equal((await runner.checkInput(`say ${terms.at(-1)}`)).action, "block");
  const { ours, regexp } = await raceOver(chatMessages(100), {
    ours: (text) => runner.checkInput(text),
    regexp: (text) => pattern.test(text),
  });
  groups.push({
    title: "10,000 blocked terms, 1 KB message",
    bars: { Baluster: ours, "One RegExp": regexp },
  });
  return table(
    ["Text", "`blockedText`, 10,000 terms", "One RegExp of them"],
    [["Clean 1 KB chat message", duration(ours), beside(regexp, ours)]],
  );
}

export async function speed(): Promise<{ markdown: string; chart: string }> {
  const groups: Group[] = [];
  const markdown = `${await piiSpeed(groups)}\n\n${await termSpeed(groups)}`;
  return { markdown, chart: barChart(groups) };
}
