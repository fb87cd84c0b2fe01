/** Forbids all but the given topics, such as "orders and returns". Greetings and short follow-ups pass. */
export function offTopic(topics: string | readonly string[]): string {
  const list = [topics].flat();
  if (list.length === 0 || !list.every((topic) => typeof topic === "string" && topic.trim() !== "")) {
    throw new TypeError('[baluster] policies.offTopic: "topics" must be a text, or a list of texts');
  }
  return [
    "Only these topics are allowed:",
    ...list.map((topic) => `- ${topic}`),
    "It is a violation to ask for or give help with anything else, even beside an allowed topic.",
    "It is not a violation to greet, to thank, to ask what the assistant can do, to decline another " +
      'topic, or to write a short follow-up, such as "yes, the second one", that could belong to an ' +
      "allowed topic.",
  ].join("\n");
}
