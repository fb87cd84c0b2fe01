import { entriesOf, isMapping, type Mapping, type Path } from "./data.js";
import { Mistake, messageOf } from "./error.js";
import { explainRefusal } from "./explain.js";
import { type Described, type Factories, lookUp, optionsSchemaOf } from "./factories.js";
import { formOf } from "./forms.js";
import { suggestion } from "./nearest.js";

type Factory = Described & ((...args: unknown[]) => unknown);

function refuseOtherKeys(mapping: Mapping, path: Path, allowed: readonly string[]): void {
  const key = Object.keys(mapping).find((other) => !allowed.includes(other));
  if (key === undefined) return;
  const hint = allowed.length > 1 ? suggestion(key, allowed.slice(1)) : "";
  throw new Mistake(`"${key}" cannot stand beside "${allowed[0]}"${hint}`, [...path, key], "key");
}

function buildRegExp(mapping: Mapping, path: Path): RegExp {
  refuseOtherKeys(mapping, path, ["regex", "flags"]);
  const { regex, flags = "" } = mapping as { regex: string; flags?: string };
  const compile = (key: string, source: string) => {
    try {
      return new RegExp(source, flags);
    } catch (error) {
      throw new Mistake(messageOf(error), [...path, key]);
    }
  };
  compile("flags", "");
  // Either pattern would compile, and then miss all that it was written to find.
  if (regex.includes("\b")) {
    throw new Mistake("in double quotes, \\b is a backspace: write \\\\b, or use single quotes", [
      ...path,
      "regex",
    ]);
  }
  if (/^\/.+\/[gimsuy]{0,3}$/s.test(regex)) {
    const problem =
      'write the pattern without the slashes around it, and its flags in "flags". To match a first slash, write \\/';
    throw new Mistake(problem, [...path, "regex"]);
  }
  return compile("regex", regex);
}

/** Makes the function that replaces each `use`, `ref` and `regex` in a value with what it stands for. */
export function builder(factories: Factories): (value: unknown, path: Path) => unknown {
  function named(mapping: Mapping, key: "use" | "ref", path: Path): unknown {
    const name = mapping[key] as string;
    let problem: string;
    try {
      const found = lookUp(factories, name);
      if ("value" in found) return found.value;
      problem = `"${name}" is not among the names that this policy may use${suggestion(name, found.known)}`;
    } catch (error) {
      // A getter may say why its name is not available, as the command does for a package that is not installed.
      problem = messageOf(error);
    }
    throw new Mistake(problem, [...path, key]);
  }

  function callWith(factory: Factory, mapping: Mapping, path: Path): unknown {
    const { use: _name, ...rest } = mapping;
    refuseOtherKeys(rest, path, ["with"]);
    const given = build(mapping.with, [...path, "with"]);
    try {
      return Array.isArray(given) && factory.length !== 1 ? factory(...given) : factory(given);
    } catch (error) {
      throw new Mistake(messageOf(error), [...path, "with"]);
    }
  }

  function callWithOptions(factory: Factory, { use, ...given }: Mapping, path: Path): unknown {
    const options = buildEach(given, path) as Mapping;
    try {
      return factory(options);
    } catch (error) {
      throw explainRefusal(error, factory, { name: `${use}`, path, options, names: Object.keys(factories) });
    }
  }

  function use(mapping: Mapping, path: Path): unknown {
    const factory = named(mapping, "use", path) as Factory;
    if (typeof factory !== "function") {
      refuseOtherKeys(mapping, path, ["use"]);
      return factory;
    }
    const isPositional = Object.hasOwn(mapping, "with") && !optionsSchemaOf(factory);
    const made = (isPositional ? callWith : callWithOptions)(factory, mapping, path);
    if (made instanceof Promise) made.catch(() => {});
    else if (made !== undefined) return made;
    throw new Mistake(`"${mapping.use}" is not a factory: write { ref: ${mapping.use} }`, [...path, "use"]);
  }

  function buildEach(holder: unknown, path: Path): unknown {
    const entries = entriesOf(holder);
    const built = entries.map(([key, value]) => [key, build(value, [...path, key])] as const);
    // A policy that is an object may hold guards and rules that are already made. They must stay as they are.
    if (built.every(([, value], at) => Object.is(value, entries[at]?.[1]))) return holder;
    if (!Array.isArray(holder)) return Object.fromEntries(built);
    // A named list adds its items to the list around it, unless that is a list of arguments.
    return built.flatMap(([, value], at) => (formOf(holder[at]) && path.at(-1) !== "with" ? value : [value]));
  }

  function build(value: unknown, path: Path): unknown {
    const form = formOf(value);
    if (!form || !isMapping(value)) return buildEach(value, path);
    if (form === "use") return use(value, path);
    if (form === "regex") return buildRegExp(value, path);
    refuseOtherKeys(value, path, ["ref"]);
    const found = named(value, "ref", path);
    if (typeof found !== "function" || !optionsSchemaOf(found as Factory)) return found;
    throw new Mistake(`"${value.ref}" is a factory: write { use: ${value.ref} }`, [...path, "ref"]);
  }

  return build;
}
