// https://www.w3.org/TR/css-values-4/#urls
import type { Form } from "../form.js";

export const CSS: Form = { opening: /\burl\(|image-set\(|@import/gi, quotes: `"'`, closers: ")" };
