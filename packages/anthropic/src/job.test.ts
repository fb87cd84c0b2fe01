import { adapterJob, anthropicMessages } from "../../testkit/src/testing/index.ts";
import { REQUEST } from "./testing/request.ts";

for (const name of ["driveLoop", "driveToolRunner"]) {
  await adapterJob(new URL("testing/drive.ts", import.meta.url), name, {
    wire: anthropicMessages,
    request: REQUEST,
  });
}
