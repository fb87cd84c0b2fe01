// The job's tool and approval stages. MCP has no input, reply or stream.
import { describe } from "vitest";
import { approvalTests } from "../../../scripts/adapter-job/approval-tests.ts";
import { toolTests } from "../../../scripts/adapter-job/tool-tests.ts";
import * as drivers from "./testing/drive.ts";

const module = new URL("./testing/drive.ts", import.meta.url).href;

/** Before revision 2026-07-28 a server asks within the open request, so there is no pause to store. */
const ASKS_WITHIN_REQUEST = ["serverV1", "serverV2"];

describe.for(Object.entries(drivers))("the job (%s)", ([name, drive]) => {
  toolTests(drive, false);
  if (!ASKS_WITHIN_REQUEST.includes(name)) approvalTests(drive, false, { module, name });
});
