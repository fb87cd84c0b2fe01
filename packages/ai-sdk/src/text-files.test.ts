import { generateText } from "ai";
import { expect, test } from "vitest";
import { EMAIL, expectNoPersonalData, FORBIDDEN, TOKEN } from "../../testkit/src/testing/index.ts";
import { DONE, generating, scene } from "./testing/scene.ts";

const attaching = (data: any, mediaType = "text/csv") => ({
  messages: [
    { role: "user" as const, content: [{ type: "file" as const, mediaType, filename: "a.csv", data }] },
  ],
});
const csv = Buffer.from(`Zoë,${EMAIL}`);

test.for([
  ["bytes", new Uint8Array(csv)],
  ["base64", csv.toString("base64")],
  ["a data URL", `data:text/csv;base64,${csv.toString("base64")}`],
])("a text file given as %s is cleaned", async ([, data]) => {
  const { guard, server, uninspected } = await scene([DONE]);
  await generateText({ ...guard(), ...attaching(data) });
  expect(server.bodies[0]).toContain(`Zoë,${TOKEN}`);
  expectNoPersonalData(server.bodies);
  expect(uninspected).toEqual([]);
});

test("a text file keeps its form, and is untouched if guards change nothing", async () => {
  const { guard } = await scene();
  const model = generating([]);
  for (const data of [btoa("{}"), { type: "text", text: EMAIL }]) {
    await generateText({ ...guard({ model }), ...attaching(data, "application/json") });
  }
  const file = { type: "file", mediaType: "application/json", filename: "a.csv" };
  expect(model.doGenerateCalls.map(({ prompt }) => prompt[0]?.content)).toEqual([
    [{ ...file, data: { type: "data", data: btoa("{}") } }],
    [{ ...file, data: { type: "text", text: TOKEN } }],
  ]);
});

test("a guard can block a text file", async () => {
  const { guard } = await scene();
  const asking = generateText({ ...guard(), ...attaching(btoa(FORBIDDEN)) });
  await expect(asking).rejects.toMatchObject({ guard: "blockedText" });
});

test.for(["latin1", "utf16le"] as const)("a file in %s is reported", async (encoding) => {
  const { guard, uninspected } = await scene();
  const data = Buffer.from(encoding === "latin1" ? "Zoë," : "Zoe,", encoding);
  await generateText({ ...guard({ model: generating([]) }), ...attaching(data) });
  expect(uninspected).toEqual(["guards cannot inspect content of type file"]);
});
