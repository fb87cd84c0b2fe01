import type { Unit } from "./unit.js";

export const bytes: Unit = { label: "bytes", count: (text) => new TextEncoder().encode(text).length };
