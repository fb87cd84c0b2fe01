import { conformance } from "@baluster/testkit";
import { test } from "vitest";
import { examples, score } from "../testing/examples.js";
import { __camel__Preset } from "./__kebab__.js";

conformance(test, { guard: () => __camel__Preset(score), examples });
