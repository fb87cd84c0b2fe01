// `npm run verify`: everything that needs only Node and npm.
import { pnpm } from "./lib/run.mjs";

pnpm(["install", "--frozen-lockfile"]);
for (const step of ["build", "lint", "typecheck", "test"]) pnpm(["run", step]);
