import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { pause, refused } from "../adapter/checks/approvals.ts";
import { type AdapterSubject, adapterConformance } from "../adapter/index.ts";
import { EMAIL } from "../adapter/policy.ts";
import { setScene } from "../adapter/scene.ts";
import type { Script } from "../server/index.ts";
import { fileStore } from "./file-store.ts";
import { expectNoPersonalData, serve } from "./helpers.ts";
import { runInOtherProcess } from "./other-process.ts";
import { toolFlowJob } from "./tool-flow-job.ts";
import { scratchFolder } from "./workspace.ts";

/** The adapter suite, and a resume in a second process. That process loads the driver by its module and export. */
export async function adapterJob(
  module: URL,
  name = "drive",
  declared: Omit<AdapterSubject, "name" | "drive"> = {},
): Promise<void> {
  const subject = { ...declared, name, drive: (await import(module.href))[name] };
  adapterConformance(test, subject);
  toolFlowJob(subject);
  if (declared.skip?.approvals) return;

  test(`${name}: a large refund pauses, and resumes in another process`, async () => {
    const stream = !declared.skip?.streams;
    const scratch = scratchFolder();
    const storeFile = join(scratch, "store.json");
    const scene = async (script: Script) => setScene(subject, stream, await serve(...script));
    const { state, server, ran, resume } = await pause({ scene }, { store: fileStore(storeFile) });
    const task = JSON.stringify({ module: module.href, name, storeFile, url: server.url, state, stream });
    const printed = await runInOtherProcess(scratch, fileURLToPath(new URL("resume.ts", import.meta.url)), [
      task,
    ]);
    expect(JSON.parse(printed)).toEqual({ text: "Done.", ran: [["refund", { email: EMAIL, amount: 777 }]] });
    expect(server.bodies[1]).toContain("refunded");
    await refused(resume());
    expect(ran).toEqual([]);
    expectNoPersonalData(server.bodies);
  });
}
