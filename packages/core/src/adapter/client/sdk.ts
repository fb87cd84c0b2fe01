// What the clients of OpenAI and Anthropic, which one tool generates, have in common.
import type { Fields } from "./json.js";

export interface RequestOptions {
  readonly method: string;
  readonly path: string;
  readonly body?: unknown;
  readonly query?: unknown;
  readonly stream?: boolean;
  readonly signal?: AbortSignal | null;
}

/** What the client knows of a response whose body it has not read. */
export interface ResponseProps {
  readonly response: Response;
  readonly options: RequestOptions;
  readonly controller: AbortController;
}

export interface ApiPromise<T = unknown> extends Promise<T> {
  readonly responsePromise: Promise<ResponseProps>;
  _thenUnwrap<U>(transform: (data: T, props: ResponseProps) => U): ApiPromise<U>;
}

export type ApiPromiseClass = new (
  client: Sdk,
  props: Promise<ResponseProps>,
  parse: () => unknown,
) => ApiPromise;

export interface Stream extends AsyncIterable<Fields> {
  readonly controller: AbortController;
  toReadableStream(): ReadableStream;
}

export interface StreamClass {
  new (open: () => AsyncIterator<Fields>, controller: AbortController): Stream;
  fromReadableStream(lines: unknown, controller: AbortController): Stream;
}

export interface Sdk {
  request(options: Promise<RequestOptions>, retries?: number | null): ApiPromise;
  requestAPIList(Page: unknown, options: Promise<RequestOptions>): unknown;
  withOptions(options: object): Sdk;
  buildURL(...args: unknown[]): string;
}

export interface SdkClass {
  readonly APIUserAbortError: new () => Error;
}
