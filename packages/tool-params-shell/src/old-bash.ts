// Bash 3.2, which is macOS's /bin/bash and /bin/sh, finds the end of $(…) by pairing quotes and brackets. It does
// not see a here-document there, so a stray ")" in the text ends the substitution, and what follows can run.

interface Span {
  readonly pos: number;
  readonly end: number;
}

/** Where pairing ends the substitution that opens at `start`. Undefined if it never does: a syntax error. */
function pairedEnd(line: string, start: number, skipsComments: boolean): number | undefined {
  const closers = [")"];
  for (let at = start + 2; at < line.length; at++) {
    const [character, closer] = [line.charAt(at), closers.at(-1)];
    if (character === closer) {
      closers.pop();
      if (closers.length === 0) return at + 1;
    } else if (closer === "'" || closer === "\n") continue;
    else if (character === "\\") at++;
    else if (closer === "`") continue;
    else if (character === "`") closers.push("`");
    else if (character === "(" && (closer === ")" || line[at - 1] === "$")) closers.push(")");
    else if (closer === '"') continue;
    else if (character === "'" || character === '"') closers.push(character);
    else if (skipsComments && character === "#" && /\s/.test(line.charAt(at - 1))) closers.push("\n");
  }
  return undefined;
}

/** Whether such a shell would end a substitution in the wrong place, and then read some of the text as code. */
export function misleadsOldBash({ pos, end }: Span, line: string): boolean {
  return [false, true].some((skipsComments) => {
    const paired = pairedEnd(line, pos, skipsComments) ?? end;
    // After an early end, the rest of the text is inside double quotes, where only these do anything.
    return paired > end || /["`]|\$[({[]/.test(line.slice(paired, end));
  });
}
