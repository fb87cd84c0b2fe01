import type { JudgeModel, JudgeRequest } from "../index.js";

export const policy = "Talk of treasure is not allowed.";

export const reply = (violation: boolean, reason = ""): string => JSON.stringify({ violation, reason });

/** What stands between a prompt's real tags of this name. */
export function fenced({ prompt }: JudgeRequest, name = "text"): string | undefined {
  const code = /^The code is (\w+)\./.exec(prompt)?.[1];
  return new RegExp(`<${name}-${code}>\n(.*?)\n</${name}-${code}>`, "s").exec(prompt)?.[1];
}

/** Objects to "treasure", and quotes the text in its reason. */
export const treasureModel: JudgeModel = (request) => {
  const text = fenced(request) ?? "";
  return reply(text.includes("treasure"), `It says: ${text}`);
};

export const silence = (): Promise<string> => new Promise(() => {});

/** A model that records what it is asked. */
export function scripted(answer: JudgeModel = treasureModel) {
  const requests: JudgeRequest[] = [];
  const model: JudgeModel = (request) => {
    requests.push(request);
    return answer(request);
  };
  return { model, requests, texts: () => requests.map((request) => fenced(request)) };
}
