const LABEL = /^(?:parameter)?(?:name|key)$|^(?:label|system)$/i;
const VALUE = /^(?:parameter)?value$/i;

/** Whether a field holds the name of a later one, as in `{ name: "DB_PASSWORD", value: "…" }`. */
export const isLabel = (field: string | undefined, text: string): boolean =>
  text.length <= 128 && LABEL.test(field ?? "");

/**
 * The name of a string's field. A field called "value" takes the name from its label, or from the field around it.
 * Numbers keep "value": in `{ name: "Mobile", value: 4500000 }` the number is an amount, not a mobile number.
 */
export const fieldName = (field: string | undefined, label: string | undefined): string | undefined =>
  label !== undefined && VALUE.test(field ?? "") ? label : field;
