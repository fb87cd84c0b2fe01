import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../lib/workspace.mjs";
import { chunksOf, createRunner, outputGuard, pii, streamThrough, textGuards } from "./built.ts";
import { duration, figure, median, race, table } from "./measure.ts";
import { chatMessages, VALUES } from "./texts.ts";

function importMicroseconds(...folders: string[]): number {
  const imports = folders.map(
    (folder) => `await import("${pathToFileURL(join(root, "packages", folder, "dist/index.js"))}");`,
  );
  const program = `const started = performance.now(); ${imports.join("")} console.log(performance.now() - started)`;
  const once = () =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" }));
  return median(Array.from({ length: 7 }, once)) * 1000;
}

export async function runnerCosts(): Promise<string> {
  const idle = createRunner({ guards: [outputGuard(() => {})] });
  const redacting = createRunner({ guards: [pii()] });
  const history = chatMessages(200).map((content, at) => ({
    role: at % 2 ? "assistant" : "user",
    content: at % 10 ? content : `${content} ${VALUES[0]}`,
  }));
  const times = await race({
    idle: () => idle.checkOutput("Hello"),
    history: () => redacting.checkInput(history),
  });
  return table(
    ["Work", "Time"],
    [
      ["The runner's own cost for a check, with one guard that does nothing", duration(times.idle)],
      ["`pii()` on a history of 200 messages of 1 KB, one in ten with a value", duration(times.history)],
      ["Importing core, in a new process", duration(importMicroseconds("core"))],
      ["Importing core and pii", duration(importMicroseconds("core", "pii"))],
    ],
  );
}

/** The speed section has these guards' time for a message, and each figure stands once. */
const IN_SPEED_TABLES = ["pii", "secrets", "links"];

export async function guardCosts(): Promise<string> {
  const messages = chatMessages(20);
  const prose = messages.join("\n");
  const chunks = chunksOf(prose, 4);
  const rows: string[][] = [];
  for (const guard of textGuards()) {
    const runner = createRunner({ guards: [guard] });
    const { whole, streamed } = await race(
      {
        whole: async () => {
          for (const message of messages) await runner.checkOutput(message);
        },
        streamed: () => streamThrough(runner, chunks),
      },
      12,
    );
    const stream = runner.openStream();
    let held = 0;
    let heldInAll = 0;
    for (const character of prose) {
      held += character.length - (await stream.push(character)).length;
      heldInAll += held;
    }
    rows.push([
      guard.name,
      IN_SPEED_TABLES.includes(guard.name) ? "above" : duration(whole / messages.length),
      duration(streamed / chunks.length),
      figure(heldInAll / prose.length),
    ]);
  }
  return table(
    ["Guard", "A 1 KB message", "A streamed chunk of 4 characters", "Characters held back, on average"],
    rows,
  );
}
