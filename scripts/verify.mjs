// `npm run verify`: everything that needs only Node and npm. .ci/run does the rest.
import { pnpm } from "./lib/run.mjs";

pnpm(["install", "--frozen-lockfile"]);
for (const step of ["typecheck", "lint", "generate --check", "size", "test"])
  pnpm(["run", ...step.split(" ")]);
