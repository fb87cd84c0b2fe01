import { type Exception, patternFinder } from "@baluster/core/toolkit";
import * as z from "zod/mini";

const regExp = z.instanceof(RegExp);
const exception = z.custom<Exception>(
  (value) => typeof value === "string" || typeof value === "function" || value instanceof RegExp,
);
export const schema = z.strictObject({
  action: z.optional(z.enum(["redact", "block"])),
  patterns: z.optional(z.record(z.string(), regExp)),
  except: z.optional(z.union([exception, z.array(exception)])),
});
export const readPatterns = (patterns: Record<string, RegExp> = {}) =>
  Object.entries(patterns).map(([type, pattern]) => patternFinder(pattern, type));
