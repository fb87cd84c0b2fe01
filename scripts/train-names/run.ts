// pnpm train:names FOLDER [--seed N] [--out FILE]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { WEIGHTS } from "../../packages/pii-names/src/tagger/chain.ts";
import { unpack } from "../../packages/pii-names/src/tagger/table.ts";
import { root } from "../lib/workspace.mjs";
import { Corpus, type SetUse } from "./corpus.ts";
import { examplesOf, labelledLines, Numbering } from "./examples.ts";
import { Grammar } from "./grammar.ts";
import { installedLines } from "./installed.ts";
import { Learner } from "./learner.ts";
import { buildLexicon } from "./lexicon.ts";
import { readLists } from "./lists.ts";
import { pack, sourceOf } from "./pack.ts";
import { People } from "./people.ts";
import { Random } from "./random.ts";
import { readRows } from "./rows.ts";
import { fitSieve, isPersonal } from "./sieve.ts";
import { fillSlots } from "./slots.ts";

/** The files of train/. In conversation a missed name is worse than a false alarm, so `caution` is negative there. */
const SETS: Record<string, SetUse> = {
  btc: { copies: 2, caution: -1, repeats: 2 },
  wnut17: { copies: 2, caution: -1, repeats: 2 },
  wikigold: { copies: 3, caution: -0.5, repeats: 2 },
  restaurants8k: { copies: 1, caution: 0 },
  multidogo: { copies: 0, caution: -0.2, repeats: 2 },
  banking77: { copies: 0, caution: 0 },
  "snips-weather": { copies: 0, caution: 0 },
  usaddress: { copies: 0, caution: 0 },
};
/** How many features to keep. More would add little, and their table would be twice the size and slower to read. */
const FEATURES = 65_000;
/** The learning rate's factor in each epoch, before and after the features are thinned out. */
const PACES = { before: [1, 1, 1], after: [1, 1, 0.7, 0.5, 0.3, 0.1] };

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, out: { type: "string" } },
  allowPositionals: true,
});
const [folder] = positionals;
if (!folder || !/^\d+$/.test(values.seed)) {
  throw new Error(
    "Usage: pnpm train:names FOLDER [--seed N] [--out FILE]. The folder holds train/ and lists/.",
  );
}
const report = (step: string) =>
  console.log(`${(process.cpuUsage().user / 1e6).toFixed(0).padStart(4)} s  ${step}`);

const random = new Random(Number(values.seed));
const lists = readLists(folder);
const sets = Object.entries(SETS).map(([name, use]) => ({
  use,
  rows: readRows(join(folder, "train", `${name}.jsonl`)),
}));
const { docs, code, translations } = installedLines();
const lexicon = buildLexicon(
  lists,
  sets.flatMap(({ rows }) => rows),
  docs,
);
report(`${lexicon.rows} words in the lexicon`);

const people = new People(lists, random);
const grammar = new Grammar(random);
fillSlots(grammar, lists, people, random);
const corpus = new Corpus(grammar, people, random);
for (const { rows, use } of sets) corpus.addLabelled(rows, use);
corpus.addGenerated();
corpus.addUnlabelled(docs, 22_000, lists);
corpus.addUnlabelled(code, 22_000, lists);
corpus.addUnlabelled(translations, 4000, lists);
report(`${corpus.rows.length} texts`);

const lines = labelledLines(corpus.rows, unpack(lexicon));
const sieve = fitSieve(lines, random);
const numbering = new Numbering();
const examples = examplesOf(lines, unpack(sieve), numbering);
const tokens = (parts: readonly { states: Uint8Array }[], counts: (state: number) => boolean) =>
  parts.reduce((sum, { states }) => sum + states.filter(counts).length, 0);
const passing = (counts: (state: number) => boolean) =>
  `${tokens(examples, counts)} of ${tokens(lines, counts)}`;
report(
  `the sieve has ${sieve.rows} weights, and passes ${passing(() => true)} tokens, ${passing(isPersonal)} personal ones`,
);

const learner = new Learner(numbering.size, random);
for (const pace of PACES.before) learner.epoch(examples, pace);
learner.keep(FEATURES);
for (const pace of PACES.after) learner.epoch(examples, pace);

const rows = new Map<number, number[]>();
for (const [key, feature] of numbering) {
  const bytes = learner.bytesOf(feature);
  if (bytes.some(Boolean)) rows.set(key, bytes);
}
const moves = [...learner.moves].map((move) => Number(move.toFixed(2)));
const source = sourceOf({ lexicon, sieve, features: pack(rows, WEIGHTS), moves });
writeFileSync(values.out ?? join(root, "packages/pii-names/src/tagger/weights.ts"), source);
report(`${rows.size} features kept, in ${source.length} bytes`);
