import { userInfo } from "node:os";
import { setImmediate } from "node:timers/promises";
import { importOptional } from "../optional.js";
import { loadPolicy } from "../policy.js";
import { causeOf, EXIT } from "../status.js";
import { say } from "../terminal.js";
import { auditFile } from "./audit-file.js";
import { readLines } from "./lines.js";
import { refusesOutright } from "./refused-tools.js";
import { proxyRunners } from "./runners.js";
import { startServer } from "./server-process.js";

export interface McpOptions {
  readonly config: string | undefined;
  readonly audit: string | undefined;
  readonly user: string | undefined;
  readonly conversation: string | undefined;
}

const SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;

/** Gives the only function that can still write to stdout. What a config or a guard logs goes to stderr. */
function reserveStdout(): (json: string) => void {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return (json) => void write(`${json}\n`);
}

function accountName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user id that has no account.
    return `${process.getuid?.()}`;
  }
}

/** Runs the server as a child, and guards it until the client or the server ends. */
export async function proxy(command: readonly string[], options: McpOptions): Promise<number> {
  const flush = process.stdout.write.bind(process.stdout);
  const toClient = reserveStdout();
  const library = await importOptional("@baluster/mcp", import("@baluster/mcp/proxy"));
  if (!library)
    throw new Error("mcp needs a package that is missing or too old: npm install @baluster/mcp@latest");
  const policy = await loadPolicy(options.config);
  const { runner, textRunner } = proxyRunners(
    policy,
    options.audit === undefined ? undefined : auditFile(options.audit),
  );
  if (policy.caveat) say(policy.caveat);
  const context = {
    userId: options.user ?? accountName(),
    conversationId: options.conversation ?? crypto.randomUUID(),
  };

  const server = await startServer(command);
  const connection = library.createProxy(runner, {
    toClient,
    toServer: server.send,
    context,
    textRunner,
    hidesTool: refusesOutright(policy, context),
  });

  let problem: string | undefined;
  const giveUp = (sender: string) => (error: unknown) => {
    problem ??= `cannot read from the ${sender}: ${causeOf(error)}`;
    server.stop();
  };
  for (const signal of SIGNALS) process.on(signal, server.stop);
  process.stdout.on("error", server.stop);
  readLines(process.stdin, connection.fromClient)
    .then(connection.clientClosed)
    .then(server.finish, giveUp("client"));
  readLines(server.output, connection.fromServer).catch(giveUp("server"));

  const failure = await server.ended;
  // Lets the reader take the server's last lines.
  await setImmediate();
  problem ??= failure;
  if (problem) say(`baluster: ${problem}`);
  await connection.serverClosed(problem ?? "the server has ended");
  await new Promise((flushed) => flush("", flushed));
  return problem ? EXIT.refused : EXIT.passed;
}
