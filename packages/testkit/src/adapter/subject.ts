import type { WireFormat } from "../server/wire-format.js";
import type { Driver } from "./driver.js";

/** An adapter under test, and what it declares about itself. */
export interface AdapterSubject {
  /** Starts the name of each test. */
  readonly name: string;
  /** Runs an agent in the adapter's framework. */
  readonly drive: Driver;
  /** The API that the driver's model speaks. Default: `chatCompletions`. */
  readonly wire?: WireFormat;
  /** A request in the framework's own form, as JSON: every kind of part, and each setting that holds text. */
  readonly request?: unknown;
  /** The fields of `request` to plant nothing in, besides roles, types, ids, names, signatures and media. */
  readonly structural?: readonly string[];
  /** The fields that may pass unread, provided that the run reports it in the trace. */
  readonly reported?: readonly string[];
  /** The fields, and the `type`s of events, that a guarded run leaves out or renumbers. */
  readonly leftOut?: readonly string[];
  /** The fields that hold a piece of streamed text, besides `delta`, `text`, `content` and the like. */
  readonly chunkFields?: readonly string[];
  /** The groups and checks that do not apply, by name, each with the reason. */
  readonly skip?: Readonly<Record<string, string>>;
}
