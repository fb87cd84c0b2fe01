import type { Form } from "../form.js";
import { CSS } from "./css.js";
import { HTML } from "./html.js";
import { MARKDOWN } from "./markdown.js";

export const FORMS: readonly Form[] = [
  ...MARKDOWN,
  ...HTML,
  ...CSS,
  // Add a form above this line.
];
