/** What a field or column holds, going by its name. */
export type Role = "person" | "address" | "thing";

const WORDS: Record<Role, string> = {
  person:
    "person people author assignee reporter reviewer owner manager customer client contact employee member " +
    "patient doctor guest passenger student teacher sender recipient attendee participant holder cardholder " +
    "beneficiary applicant candidate requester creator organizer speaker player spouse by cc " +
    "first last given family middle full surname forename firstname lastname fullname nickname",
  address: "address addr street",
  thing:
    "state province region county country city town airport station origin destination continent location site place district timezone " +
    "locale language nationality currency product item sku brand make model manufacturer company organization " +
    "organisation org department category genre species color colour font theme voice file filename path " +
    "folder directory hostname cluster service app application package library framework tool " +
    "platform browser os repo repository branch project env environment month weekday",
};

const ROLES = new Map(
  Object.entries(WORDS).flatMap(([role, words]) =>
    words.split(" ").map((word) => [word, role as Role] as const),
  ),
);
const LONGEST_NAME = 64;

/** "billingCity", "billing_city" and "Billing City" all give billing and city. */
export const wordsOfField = (field: string): string[] =>
  field
    .slice(-LONGEST_NAME)
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

/** The last word decides. Where that is "name", the word or the field before it does. */
export function roleOf(field: string, parent = ""): Role | undefined {
  const words = wordsOfField(field);
  if (/^names?$/.test(words.at(-1) ?? "")) words.pop();
  const word = words.at(-1) ?? wordsOfField(parent).at(-1) ?? "";
  return ROLES.get(word) ?? ROLES.get(word.replace(/ies$/, "y").replace(/s$/, ""));
}
