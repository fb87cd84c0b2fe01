import { adapterJob } from "../../testkit/src/testing/index.ts";
import { SUBJECT } from "./testing/subject.ts";

await adapterJob(new URL("testing/drive.ts", import.meta.url), "drive", {
  ...SUBJECT,
  skip: {
    "a citation reaches guards as a provider's result, before the reply's calls":
      "the compatible provider drops a chat completion's annotations",
  },
});
