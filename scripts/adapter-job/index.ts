// The job that every adapter must do, with its real framework, judged on the bytes that the server received.
import { describe } from "vitest";
import { approvalTests } from "./approval-tests.ts";
import type { Driver } from "./driver.ts";
import { inputTests } from "./input-tests.ts";
import { replyTests } from "./reply-tests.ts";
import { toolTests } from "./tool-tests.ts";

export { all } from "./all.ts";
export type { Driver, Job, Outcome } from "./driver.ts";
export { fileStore } from "./file-store.ts";
export { runInOtherProcess } from "./other-process.ts";
export * from "./policy.ts";
export * from "./stage.ts";
export { typeErrorsIn } from "./type-errors.ts";

/** The driver is named by module and export, so that a second process can load it too. */
export async function adapterJob(module: URL, name = "drive"): Promise<void> {
  const drive: Driver = (await import(module.href))[name];
  describe.for([false, true])(`the job (${name}), stream: %s`, (stream) => {
    inputTests(drive, stream);
    toolTests(drive, stream);
    approvalTests(drive, stream, { module: module.href, name });
    replyTests(drive, stream);
  });
}
