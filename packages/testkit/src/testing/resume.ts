// The second process of the job: it shares only the store and the paused state with the first.
import type { Driver } from "../adapter/driver.ts";
import { CONTEXT, supportRunner, supportTools } from "../adapter/policy.ts";
import { fileStore } from "./file-store.ts";

const { module, name, storeFile, url, state, stream } = JSON.parse(process.argv[2] ?? "");
const drive: Driver = (await import(module))[name];
const { tools, ran } = supportTools();
const { text } = await drive({
  url,
  guarded: true,
  runner: supportRunner({ store: fileStore(storeFile) }),
  context: CONTEXT,
  options: {},
  tools,
  messages: [],
  stream,
  resume: { state, approved: true },
  onText() {},
  onShown() {},
  onKept() {},
});
console.log(JSON.stringify({ text, ran }));
