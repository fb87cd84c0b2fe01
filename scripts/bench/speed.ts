import assert from "node:assert/strict";
import type { Guard } from "../../packages/core/dist/index.js";
import { links } from "../../packages/links/dist/index.js";
import { blockedText, createRunner, pii, secrets } from "./built.ts";
import { barChart, type Group } from "./chart.ts";
import { duration, figure, race, table } from "./measure.ts";
import { loadPeers } from "./peers.ts";
import {
  chatMessages,
  denseMessages,
  hardestMessages,
  inventedTerms,
  longTexts,
  mixedMessages,
  numberFloods,
  VALUES,
} from "./texts.ts";

/** Enough that no check gets a text that it has just seen. */
const MESSAGES = 200;
const REGIONS = ["GB", "DE", "FR", "IN", "US"];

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
  const totals = Object.entries<number>(await race(Object.fromEntries(works), texts.length > 2 ? 40 : 20));
  return Object.fromEntries(totals.map(([name, total]) => [name, total / texts.length])) as Record<
    Name,
    number
  >;
}

const beside = (other: number, ours: number): string => `${duration(other)} (${figure(other / ours)}×)`;

const floor = (text: string) => text.match(/[@\d]/g);

/** Checks a text through the runner, and refuses to time a guard that fails or blocks. */
async function through(guard: Guard, sample: string) {
  const runner = createRunner({ guards: [guard] });
  assert.notEqual(
    (await runner.checkOutput(sample)).action,
    "block",
    `${guard.name} blocks the benchmark's text`,
  );
  return (text: string) => runner.checkOutput(text);
}

async function besidePeers(data: string, groups: Group[]): Promise<string> {
  const { openai, langchain } = loadPeers();
  const [withValues = ""] = chatMessages(1, VALUES);
  const ours = await through(pii(), withValues);
  for (const redact of [openai, langchain, async (text: string) => JSON.stringify(await ours(text))]) {
    const redacted = await redact(withValues);
    assert(!VALUES.some((value) => redacted.includes(value)), "an entrant does not do the work");
  }

  const rows: string[][] = [];
  for (const [title, texts] of Object.entries({
    "Clean 1 KB of chat": chatMessages(MESSAGES),
    "Mixed 1 KB of chat": mixedMessages(MESSAGES, data),
    "Dense 1 KB of chat": denseMessages(MESSAGES, data),
    "Hardest 1 KB of chat": hardestMessages(MESSAGES, data),
    "1 MB of dense chat, docs and tables": longTexts(2, data),
  })) {
    const times = await raceOver(texts, { ours, openai, langchain });
    rows.push([
      title,
      duration(times.ours),
      beside(times.openai, times.ours),
      beside(times.langchain, times.ours),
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
  return table(["Text", "`pii()`", "@openai/guardrails", "LangChain"], rows);
}

async function besideFloors(): Promise<string> {
  const messages = chatMessages(MESSAGES);
  const [sample = ""] = messages;
  const clean = await raceOver(messages, {
    secrets: await through(secrets(), sample),
    links: await through(links({ hosts: ["example.com"] }), sample),
    floor,
  });

  const floods = [];
  for (const [shape, text] of Object.entries(numberFloods())) {
    const entrants = {
      five: await through(pii({ regions: REGIONS }), text),
      none: await through(pii(), text),
    };
    floods.push({ shape, ...(await raceOver([text], entrants)) });
  }
  const worst = floods.reduce((a, b) => (b.five > a.five ? b : a));

  const row = (title: string, ours: number, other: string, theirs: number) => [
    title,
    duration(ours),
    `${other}: ${duration(theirs)}`,
    `${figure(ours / theirs)}×`,
  ];
  return table(
    ["Work", "Time", "Beside", "We take"],
    [
      row("`secrets()`, clean 1 KB of chat", clean.secrets, "The floor", clean.floor),
      row("`links()`, clean 1 KB of chat", clean.links, "The floor", clean.floor),
      row(
        `\`pii()\` with five regions, worst 100 KB (\`${JSON.stringify(worst.shape)}\`)`,
        worst.five,
        "No regions",
        worst.none,
      ),
    ],
  );
}

async function termSpeed(groups: Group[]): Promise<string> {
  const terms = inventedTerms(10_000);
  const runner = createRunner({ guards: [blockedText({ terms })] });
  const pattern = new RegExp(`\\b(?:${terms.join("|")})\\b`, "i");
  assert.equal((await runner.checkInput(`say ${terms.at(-1)}`)).action, "block");
  const { ours, regexp } = await raceOver(chatMessages(MESSAGES), {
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

/** @param data The folder that has presidio-synth.jsonl and clean-tables.jsonl. */
export async function speed(data: string): Promise<{ markdown: string; chart: string }> {
  const groups: Group[] = [];
  const markdown = [await besidePeers(data, groups), await besideFloors(), await termSpeed(groups)].join(
    "\n\n",
  );
  return { markdown, chart: barChart(groups) };
}
