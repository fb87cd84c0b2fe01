import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { findPii } from "../../packages/pii/dist/index.js";
import { addresses, names } from "../../packages/pii-names/dist/index.js";
import { filesUnder, isTrainedOn, STORE } from "../train-names/installed.ts";
import { type Row, readRows } from "../train-names/rows.ts";
import { score } from "../train-names/scoring.ts";
import { chunksOf, createRunner, pii } from "./built.ts";
import { figure, median, table } from "./measure.ts";

const detectors = [names(), addresses()];
const find = (text: string) => findPii(text, { entities: [], detectors });
const findType = (type: string) => (text: string) => find(text).filter((found) => found.type === type);

/** So that no one package or file outweighs the rest. */
const MOST_PER_PACKAGE = 100_000;
const MOST_PER_FILE = 25_000;
/** These hold lists of names and places, or are a part of training in another way. */
const NOT_CLEAN = /faker|libphonenumber|tiktoken/;
const MESSAGE_LENGTH = 4000;

function scores(data: string): string {
  const synth = readRows(join(data, "presidio-synth.jsonl"));
  const test = (name: string) => readRows(join(data, "names", "test", `${name}-test.jsonl`));
  const sets: [name: string, type: string, rows: Row[]][] = [
    ["presidio-synth", "PERSON", synth],
    ["presidio-synth, lower-cased", "PERSON", synth.map((row) => ({ ...row, text: row.text.toLowerCase() }))],
    ...["wnut17", "btc", "multidogo", "restaurants8k"].map((name): [string, string, Row[]] => [
      `${name}-test`,
      "PERSON",
      test(name),
    ]),
    ["presidio-synth", "STREET_ADDRESS", synth],
    ["multidogo-test", "STREET_ADDRESS", test("multidogo")],
  ];
  const rows = sets.map(([name, type, labelled]) => {
    const { labels, recall, f1, strictF1 } = score(labelled, type, findType(type));
    return [name, type, labels, ...[recall, f1, strictF1].map((percent) => percent.toFixed(1))];
  });
  return table(["Set", "Type", "Labels", "Recall", "F1", "Strict F1"], rows);
}

/** The starts of the matching files in each installed package that training did not read. */
function heldOut(wanted: RegExp): string[] {
  const packages = readdirSync(STORE).filter(
    (name) => name.includes("@") && !isTrainedOn(name) && !NOT_CLEAN.test(name),
  );
  return packages.flatMap((name) => {
    const texts: string[] = [];
    let length = 0;
    for (const file of filesUnder(join(STORE, name))) {
      if (length >= MOST_PER_PACKAGE || !wanted.test(file) || statSync(file).size > 1_000_000) continue;
      texts.push(readFileSync(file, "utf8").slice(0, MOST_PER_FILE));
      length += texts.at(-1)?.length ?? 0;
    }
    return texts;
  });
}

const bytesOf = (texts: readonly string[]): number =>
  texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);

function findings(texts: readonly string[]): string[] {
  const found = texts.flatMap((text) =>
    find(text).map(({ type, start, end }) => ({ type, value: text.slice(start, end) })),
  );
  const people = found.filter(({ type }) => type === "PERSON");
  const single = people.filter(({ value }) => !value.includes(" ")).length;
  const counts = [single, people.length - single, found.length - people.length];
  return [
    `${figure(bytesOf(texts) / 1e6)} MB`,
    ...counts.map((count) => ((count * 1e5) / bytesOf(texts)).toFixed(2)),
  ];
}

async function megabytesPerCpuSecond(messages: readonly string[]): Promise<string> {
  const runner = createRunner({ guards: [pii({ detectors })] });
  const started = process.cpuUsage();
  for (const message of messages) await runner.checkInput(message);
  const { user, system } = process.cpuUsage(started);
  return figure(bytesOf(messages) / (user + system));
}

/** Each line once, so that nothing is answered from memory on the first pass. */
const distinct = (texts: readonly string[]): string[] =>
  chunksOf(
    [...new Set(texts.flatMap((text) => text.split("\n")))].join("\n").slice(0, 600_000),
    MESSAGE_LENGTH,
  );

/** After each chunk of four characters, how many have gone in and not yet come out. */
async function heldBack(texts: readonly string[]): Promise<number[]> {
  const runner = createRunner({
    guards: [pii({ detectors, replacement: (value) => "*".repeat(value.length) })],
  });
  const held: number[] = [];
  for (const text of texts) {
    let waiting = 0;
    async function* source() {
      for (const chunk of chunksOf(text, 4)) {
        waiting += chunk.length;
        yield chunk;
        held.push(waiting);
      }
    }
    for await (const released of runner.stream(source())) waiting -= released.length;
  }
  return held;
}

/** `data` holds presidio-synth.jsonl, clean-tables.jsonl, and names/ with its train/ and test/. */
export async function namesAndAddresses(data: string, logs: string | undefined): Promise<string | undefined> {
  if (!existsSync(join(data, "names", "test"))) return undefined;
  const textsOf = (file: string) => readRows(join(data, file)).map(({ text }) => text);
  const trainedOn = (...sets: string[]) => sets.flatMap((name) => textsOf(`names/train/${name}.jsonl`));
  const clean: Record<string, string[]> = {
    "READMEs and docs": heldOut(
      /[/\\](?![^/\\]*(?:change|history|licen[cs]e|authors|notice))[^/\\]*\.mdx?$/i,
    ),
    Changelogs: heldOut(/(?:changelog|changes|history)[^/\\]*\.md$/i),
    Source: heldOut(/\.[jt]s$/),
    "clean-tables": textsOf("clean-tables.jsonl"),
    ...(logs && {
      "System logs": filesUnder(logs)
        .filter((file) => file.endsWith(".log"))
        .map((file) => readFileSync(file, "utf8")),
    }),
  };

  // The engine compiles the tagger during the first megabyte or so.
  await megabytesPerCpuSecond(distinct(trainedOn("btc")));
  await megabytesPerCpuSecond(distinct(trainedOn("wnut17", "snips-weather", "usaddress")));
  await megabytesPerCpuSecond(distinct(trainedOn("multidogo")));
  const timed = {
    "Support chat": distinct(trainedOn("banking77", "restaurants8k")),
    "Wikipedia, dense with names": distinct(trainedOn("wikigold")),
    Docs: distinct(clean["READMEs and docs"] ?? []),
    Source: distinct(clean.Source ?? []),
  };
  const speeds: (string | number)[][] = [];
  for (const [kind, messages] of Object.entries(timed)) {
    speeds.push([kind, await megabytesPerCpuSecond(messages), await megabytesPerCpuSecond(messages)]);
  }
  for (const [row, messages] of Object.values(timed).entries()) {
    const held = await heldBack(messages.slice(0, 10));
    speeds[row]?.push(median(held), Math.max(...held));
  }

  return [
    scores(data),
    table(
      ["Text", "Size", "Names of one word", "Longer names", "Addresses"],
      Object.entries(clean).map(([kind, texts]) => [kind, ...findings(texts)]),
    ),
    table(["Text", "MB per CPU second, new", "Seen before", "Characters held back, median", "Most"], speeds),
  ].join("\n\n");
}
