const LABEL = /^(?:parameter)?(?:name|key)$|^(?:label|system)$/i;
const VALUE = /^(?:parameter)?value$/i;

/** Whether a field holds the name of a later one, as in `{ name: "DB_PASSWORD", value: "…" }`. */
export const isLabel = (field: string | undefined, text: string): boolean =>
  text.length <= 128 && LABEL.test(field ?? "");

/**
 * "value" says nothing of a string, so that field goes by its label, or by the field around it.
 * Not so for a number, which in `{ name: "Mobile", value: 4500000 }` measures what is named.
 */
export const fieldName = (field: string | undefined, label: string | undefined): string | undefined =>
  label !== undefined && VALUE.test(field ?? "") ? label : field;
