// The command's policy where the detector packages are not installed.
import { pii } from "../../packages/pii/dist/index.js";
import { secrets } from "../../packages/secrets/dist/index.js";

export default [secrets(), pii()];
