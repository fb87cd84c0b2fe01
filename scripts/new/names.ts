import { Refusal } from "../lib/command.ts";

const LONGEST = 40;

/** Names that a module cannot declare, or should not shadow. */
const RESERVED = new Set(
  `arguments await break case catch class console const continue debugger default delete do else enum eval
  export exports extends false finally for function if implements import in instanceof interface let new null
  package private protected public require return static super switch then this throw true try typeof
  undefined var void while with yield`.split(/\s+/),
);

/** A name in each form that templates use. */
export interface Name {
  readonly kebab: string;
  readonly camel: string;
  readonly Pascal: string;
  readonly UPPER: string;
}

/** Validates a kebab-case name, and derives its other forms. */
export function readName(kebab: string): Name {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(kebab) || kebab.length > LONGEST) {
    throw new Refusal(
      `${JSON.stringify(kebab)} is not a valid name. Use at most ${LONGEST} lower-case letters, digits and ` +
        "single hyphens, starting with a letter, as in order-id.",
    );
  }
  if (RESERVED.has(kebab)) throw new Refusal(`"${kebab}" is reserved in JavaScript. Choose another name.`);
  const Pascal = kebab.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());
  const camel = kebab.charAt(0) + Pascal.slice(1);
  return { kebab, camel, Pascal, UPPER: kebab.toUpperCase().replaceAll("-", "_") };
}

/** Replaces placeholders such as `__kebab__` with that form of the name. */
export const fill = (text: string, name: Name): string =>
  text.replace(/__(kebab|camel|Pascal|UPPER)__/g, (_, form: keyof Name) => name[form]);

/** The identifiers that some code imports, exports or declares. */
export function declaredNames(code: string): string[] {
  const listed = Array.from(code.matchAll(/^(?:import|export)(?: type)? \{([^}]*)\}/gm), ([, list = ""]) =>
    list.split(",").map((item) => item.trim().split(/\s+/).at(-1) ?? ""),
  );
  const declared = code.matchAll(
    /^(?:export )?(?:const|(?:async )?function|interface|type|class|import \* as) (\w+)/gm,
  );
  return [...listed.flat(), ...Array.from(declared, ([, name = ""]) => name)];
}

/** Refuses a name that would make the `template` declare an identifier twice, or one that is `inUse`. */
export function refuseClash(name: Name, template: string, inUse: readonly string[] = []): void {
  const declared = declaredNames(template);
  const taken = new Set([...declared, ...inUse]);
  const made = declared.filter((identifier) => fill(identifier, name) !== identifier);
  const clash = made.map((identifier) => fill(identifier, name)).find((identifier) => taken.has(identifier));
  if (clash) throw new Refusal(`The name "${name.kebab}" is taken: the code already has a "${clash}".`);
}
