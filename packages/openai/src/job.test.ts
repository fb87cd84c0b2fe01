import { adapterJob, responses } from "../../testkit/src/testing/index.ts";
import { CHAT_HISTORY, CHAT_REQUEST, RESPONSES_REQUEST } from "./testing/requests.ts";

const drivers = new URL("testing/drive.ts", import.meta.url);

await adapterJob(drivers, "driveChat", { request: CHAT_REQUEST, leftOut: ["logprobs"] });
await adapterJob(drivers, "driveRunTools", {
  request: { messages: CHAT_HISTORY },
  leftOut: ["logprobs"],
  skip: {
    "guards see a thrown error as an error, with the arguments that ran":
      "a throw ends runTools, so the functions catch their own errors",
  },
});
await adapterJob(drivers, "driveResponses", {
  wire: responses,
  request: RESPONSES_REQUEST,
  leftOut: ["logprobs", "sequence_number"],
});
