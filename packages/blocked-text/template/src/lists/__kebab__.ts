/** English markings of unfinished documents. Put your own terms here, and say where they come from. */
export const __camel__Terms: readonly string[] = ["draft for review", "working draft"];
