import type { Finding } from "@baluster/core";
import { sampleOf } from "../form.js";
import { isStandIn } from "../stand-ins.js";
import { vendorType } from "./vendor-key.js";

const NAMES_ITSELF = /^(?:pass(?:word|wd)?|pwd?|token|x-oauth-basic)$/i;

/** The finding for a value whose place says that it is a password, unless it is a placeholder. */
export function passwordAt(start: number, value: string, type = "PASSWORD"): Finding | undefined {
  if (!value || isStandIn(sampleOf(value)) || NAMES_ITSELF.test(value)) return undefined;
  return { type: vendorType(value) ?? type, start, end: start + value.length };
}
