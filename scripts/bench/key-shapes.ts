// How many of the key shapes in gitleaks' rules `secrets()` hides, when nothing around a key says what it is.
import { readFileSync } from "node:fs";
import { sample, stringMatching } from "fast-check";
import { createRunner, secrets } from "./built.ts";
import { figure, table } from "./measure.ts";

const SAMPLES = 50;
/** A shape counts as found if this share of its samples is. A sample can spell words by chance. */
const ENOUGH = 0.9;

/** How most rules start that need a vendor's name before the value. */
const NEEDS_NAME = /\[\\w\.-\]\{0,50\}\?/;
/** These match a command, a file or a URL's password, and not a key. */
const NOT_A_KEY = /^(?:curl-|kubernetes-|nuget-config|freemius-|private-key|sidekiq-)/;

function readRules(file: string): { id: string; source: string }[] {
  return readFileSync(file, "utf8")
    .split("[[rules]]")
    .flatMap((rule) => {
      const id = /^id = "(.+)"/m.exec(rule)?.[1];
      const source = /^regex = '''(.+)'''/m.exec(rule)?.[1];
      return id && source && !NEEDS_NAME.test(source) && !NOT_A_KEY.test(id) ? [{ id, source }] : [];
    });
}

const CHARACTER_SET = /\[(?:\\.|[^\]])*\]/g;
const PRINTABLE = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));

/** A set without ranges. The sampler would pick `_` as often as all of `a-z`, which no key generator does. */
function spelledOut(set: string): string {
  const members = PRINTABLE.filter((character) => new RegExp(set).test(character));
  return `[${members.join("").replace(/\W/g, "\\$&")}]`;
}

/** Go's syntax as JavaScript's, without what must stand around the key. Prefixes keep the case that is written. */
function keyPattern(source: string): RegExp {
  const caseless = source.search(/\(\?i[):]/);
  const widened = source.replace(CHARACTER_SET, (set, at) =>
    caseless >= 0 && at > caseless && !set.includes("A-Z") ? set.replace("a-z", "a-zA-Z") : set,
  );
  const bare = widened
    .replace(/^\(\?:\^\|\[.*?\]\)/, "")
    .replace(/\(\?:(?:\[\\x60|\$\||\[\^).*\)$|\\b|\(\?i\)/g, "")
    .replace(/\(\?(?:-?i:|P<\w+>)/g, "(?:")
    .replace(/\[\[:alnum:\]\]/g, "[a-zA-Z0-9]")
    // Real keys have no line breaks or backslashes, and real hosts have dots.
    .replace(/\\\\|\\r\\n/g, "")
    .replace(/(?<=[a-z])\.(?=[a-z])/g, "\\.")
    .replace(/(?<=\]|\\d)[+*]/g, "{10,24}")
    .replace(/\{(\d+),\}/g, (_, least) => `{${least},${Number(least) + 60}}`);
  return new RegExp(`^(?:${bare.replace(CHARACTER_SET, spelledOut)})$`);
}

/** A table row of the shapes that are found, and a list of the others. */
export async function keyShapes(rulesFile: string): Promise<string> {
  const runner = createRunner({ guards: [secrets()] });
  const rules = readRules(rulesFile);
  const missed: string[] = [];
  for (const { id, source } of rules) {
    let hidden = 0;
    for (const key of sample(stringMatching(keyPattern(source), { size: "max" }), {
      seed: 1,
      numRuns: SAMPLES,
      unbiased: true,
    })) {
      const result = await runner.checkInput(`I tried ${key} today`);
      // Only a host, a cookie's name or punctuation may be left.
      const left =
        result.action === "transform" ? result.value.replace(/https?:\/\/(?:\w+\.)?|_\w+=/, "") : "";
      if (/^I tried \W*\[\w+\]\W* today$/.test(left)) hidden++;
    }
    if (hidden < SAMPLES * ENOUGH) missed.push(`${id} (${hidden} of ${SAMPLES})`);
  }
  const found = rules.length - missed.length;
  const row = [rules.length, found, `${figure((100 * found) / rules.length)}%`, missed.join(", ")];
  return table(["Shapes", "Found whole", "Share of shapes", "Missed"], [row]);
}
