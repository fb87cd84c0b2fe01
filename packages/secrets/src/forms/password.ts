import type { Finding } from "@baluster/core";
import { sampleOf } from "../form.js";
import { isStandIn } from "../stand-ins.js";
import { vendorType } from "./vendor-key.js";

const NAMES_ITSELF = /^(?:pass(?:word|wd)?|pwd?|token|x-oauth-basic)$/i;

/** For a value whose place alone says that it is a password. */
export function passwordAt(start: number, value: string): Finding | undefined {
  if (!value || isStandIn(sampleOf(value)) || NAMES_ITSELF.test(value)) return undefined;
  return { type: vendorType(value) ?? "PASSWORD", start, end: start + value.length };
}
