export { type GuardOptions, withGuards } from "./with-guards.js";
