#!/usr/bin/env node
import { exit, main } from "./main.js";

await exit(await main(process.argv.slice(2)));
