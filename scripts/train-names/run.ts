// pnpm train:names FOLDER [--seed N]
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { WEIGHTS } from "../../packages/pii-names/src/tagger/chain.ts";
import { unpack } from "../../packages/pii-names/src/tagger/table.ts";
import { root } from "../lib/workspace.mjs";
import { Corpus } from "./corpus.ts";
import { examplesOf } from "./examples.ts";
import { Grammar } from "./grammar.ts";
import { installedLines } from "./installed.ts";
import { Learner } from "./learner.ts";
import { buildLexicon } from "./lexicon.ts";
import { readLists } from "./lists.ts";
import { pack, sourceOf } from "./pack.ts";
import { People } from "./people.ts";
import { Random } from "./random.ts";
import { readRows } from "./rows.ts";
import { fillSlots } from "./slots.ts";

/** The files of train/, each with how many copies are made of its rows with other names. */
const SETS = {
  btc: 2,
  wnut17: 2,
  wikigold: 3,
  restaurants8k: 1,
  multidogo: 0,
  banking77: 0,
  "snips-weather": 0,
  usaddress: 0,
};
/** As many as keep the package under 2.5 MB. */
const FEATURES = 130_000;
/** The learning rate's factor in each epoch, before and after the features are thinned out. */
const PACES = { before: [1, 1, 1], after: [1, 0.7, 0.3] };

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
const sets = Object.entries(SETS).map(([name, copies]) => ({
  copies,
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
for (const { rows, copies } of sets) corpus.addLabelled(rows, copies);
corpus.addGenerated();
corpus.addUnlabelled(docs, 22_000, lists);
corpus.addUnlabelled(code, 22_000, lists);
corpus.addUnlabelled(translations, 4000, lists);
report(`${corpus.rows.length} texts`);

const { examples, keys } = examplesOf(corpus.rows, unpack(lexicon));
report(`${examples.reduce((sum, { states }) => sum + states.length, 0)} tokens, ${keys.length} features`);

const learner = new Learner(keys.length, random);
for (const pace of PACES.before) learner.epoch(examples, pace);
learner.keep(FEATURES);
for (const pace of PACES.after) learner.epoch(examples, pace);

const rows = new Map<number, number[]>();
for (const [feature, key] of keys.entries()) {
  const bytes = learner.bytesOf(feature);
  if (bytes.some(Boolean)) rows.set(key, bytes);
}
const moves = [...learner.moves].map((move) => Number(move.toFixed(2)));
const source = sourceOf({ lexicon, features: pack(rows, WEIGHTS), moves });
writeFileSync(values.out ?? join(root, "packages/pii-names/src/tagger/weights.ts"), source);
report(`${rows.size} features kept, in ${source.length} bytes`);
