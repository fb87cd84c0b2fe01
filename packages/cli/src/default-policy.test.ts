import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundleCommand, useCommand } from "./testing/command.js";

const { baluster, save, folder } = useCommand();
const TICKET =
  "My name is Wren Okonkwo and I live at 27 Larch Avenue, Bristol BS7 9QT.\nI was born on 10 December 1985.\nsurname: Tal\nada@example.com\n";

async function checkWithout(...absent: string[]) {
  await bundleCommand(join(folder, "bin.mjs"), absent);
  save("a.txt", TICKET);
  const run = spawnSync(process.execPath, ["bin.mjs", "check", "a.txt", "a.txt"], {
    cwd: folder,
    encoding: "utf8",
  });
  return {
    status: run.status,
    stdout: run.stdout,
    notes: run.stderr.split("\n").filter((line) => /^\w+: /.test(line)),
  };
}

test("a ticket gives back no name, home address or birth date", () => {
  expect(baluster(["check"], { input: TICKET })).toEqual({
    status: 0,
    stdout:
      "My name is [PERSON] and I live at [STREET_ADDRESS].\nI was born on [DATE_OF_BIRTH].\nsurname: [PERSON]\n[EMAIL_ADDRESS]\n",
    stderr: "stdin: redacted 2 PERSON, 1 STREET_ADDRESS, 1 DATE_OF_BIRTH, 1 EMAIL_ADDRESS\n",
  });
});

test("without the detector packages it finds the built-in types, and says once what it left", async () => {
  expect(await checkWithout("@baluster/pii-names", "@baluster/pii-ids")).toEqual({
    status: 0,
    stdout: TICKET.replace("ada@example.com", "[EMAIL_ADDRESS]").repeat(2),
    notes: [
      "note: ID numbers, street addresses and names were not looked for. Install @baluster/pii-names and @baluster/pii-ids.",
    ],
  });
});

test("with one of them it uses that one, and fields", async () => {
  const { stdout, notes } = await checkWithout("@baluster/pii-names");
  expect(stdout).toMatch(/Wren Okonkwo.*\n.*\[DATE_OF_BIRTH\]\.\nsurname: \[PERSON\]/);
  expect(notes).toEqual([
    "note: street addresses and names were not looked for. Install @baluster/pii-names.",
  ]);
});

test("one that is installed and cannot load is an error, and no text goes out", async () => {
  const installed = join("node_modules", "@baluster", "pii-names");
  mkdirSync(join(folder, installed), { recursive: true });
  save(join(installed, "package.json"), '{ "exports": "./index.mjs" }');
  save(join(installed, "index.mjs"), 'import "a-library-that-is-missing";');
  expect(await checkWithout("@baluster/pii-names")).toMatchObject({
    status: 2,
    stdout: "",
    notes: [expect.stringContaining("a-library-that-is-missing")],
  });
});
