import { adapterJob } from "../../testkit/src/testing/index.ts";

const module = new URL("testing/drive.ts", import.meta.url);

const NO_MODEL = "MCP has no model";
const skip = { input: NO_MODEL, replies: NO_MODEL, fields: NO_MODEL, streams: NO_MODEL };
const approvals =
  "before revision 2026-07-28 a server asks within the open request, so there is no pause to store";

for (const name of ["serverV1", "serverV2"]) await adapterJob(module, name, { skip: { ...skip, approvals } });
for (const name of ["serverV2Http", "clientV1", "clientV2", "clientV2Http"])
  await adapterJob(module, name, { skip });
