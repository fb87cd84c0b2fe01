import type { Guard } from "@baluster/core";
import { __camel__ } from "../__kebab__.js";

/**
 * `__camel__`, with options that suit one job.
 *
 * @example
 * ```ts
 * import { createRunner } from "@baluster/core";
 * import { __later_camel__Preset } from "__package__";
 *
 * const runner = createRunner({ guards: [__later_camel__Preset()] });
 * ```
 */
export const __later_camel__Preset = (): Guard => __camel__({ name: "__later_kebab__" });
