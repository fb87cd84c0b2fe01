// https://www.w3.org/TR/css-values-4/#urls
import type { Form } from "../form.js";

export const CSS: readonly Form[] = [
  { opening: /\burl\(|image-set\(/gi, needs: "(", quotes: `"'`, closers: ")" },
  { opening: /@import/gi, needs: "@", quotes: `"'`, closers: ")" },
];
