// The second process of the job: it shares only the store and the paused state with the first.
import type { Driver } from "./driver.ts";
import { fileStore } from "./file-store.ts";
import { CONTEXT, supportRunner, supportTools } from "./policy.ts";

const { module, name, storeFile, url, state, stream } = JSON.parse(process.argv[2] ?? "");
const drive: Driver = (await import(module))[name];
const { tools, ran } = supportTools();
const { text } = await drive({
  url,
  runner: supportRunner({ store: fileStore(storeFile) }),
  context: CONTEXT,
  options: {},
  tools,
  messages: [],
  stream,
  resume: { state, approved: true },
  onText() {},
  onShown() {},
});
console.log(JSON.stringify({ text, ran }));
