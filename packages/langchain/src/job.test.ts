import { adapterJob } from "../../../scripts/adapter-job/index.ts";

await adapterJob(new URL("./testing/drive.ts", import.meta.url), "chatCompletions");
await adapterJob(new URL("./testing/drive.ts", import.meta.url), "responses");
