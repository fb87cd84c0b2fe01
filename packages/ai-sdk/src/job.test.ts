import { adapterJob } from "../../testkit/src/testing/index.ts";
import { SUBJECT } from "./testing/subject.ts";

await adapterJob(new URL("testing/drive.ts", import.meta.url), "drive", SUBJECT);
