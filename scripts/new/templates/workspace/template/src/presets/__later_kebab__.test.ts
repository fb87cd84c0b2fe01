import { conformance } from "@baluster/testkit";
import { test } from "vitest";
import { examples } from "../testing/examples.js";
import { __later_camel__Preset } from "./__later_kebab__.js";

conformance(test, { guard: __later_camel__Preset, examples });
