import { conformance } from "@baluster/testkit";
import { test } from "vitest";
import { links } from "../index.js";

conformance(test, {
  guard: () => links({ hosts: ["example.com"] }),
  examples: [
    { value: "[__kebab__=https://example.com/a]", action: "allow" },
    // No bare address looks like this one, so only the form can find it.
    { value: "[__kebab__=someapp:send]", action: "transform", result: "[__kebab__=[link removed]]" },
  ],
  repetitive: ["[__kebab__="],
});
