import { adapterJob } from "../../../scripts/adapter-job/index.ts";

for (const name of ["driveChat", "driveResponses", "driveRunTools"]) {
  await adapterJob(new URL("testing/drive.ts", import.meta.url), name);
}
