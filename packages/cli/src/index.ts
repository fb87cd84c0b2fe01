export type { Config } from "./policy.js";
