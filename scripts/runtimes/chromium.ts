import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Refusal } from "../lib/command.ts";
import type { Project, Report } from "./project.ts";

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // Chromium does not start as root otherwise.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Serves the probes on loopback, in a page that posts its reports back. */
function serve({ folder, files }: Project) {
  const page = `<!doctype html><meta charset="utf-8"><script type="module">
    import { runProbes } from "./harness.js";
    fetch("/", { method: "POST", body: await runProbes(${JSON.stringify(files)}) });
  </script>`;
  const server = createServer(async (request, response) => {
    const file = request.url?.slice(1) ?? "";
    if (request.method === "POST") server.emit("reports", await json(request));
    else if (file === "") response.setHeader("content-type", "text/html").write(page);
    else if (file !== "harness.js" && !files.includes(file)) response.statusCode = 404;
    else response.setHeader("content-type", "text/javascript").write(readFileSync(join(folder, file)));
    response.end();
  });
  return server.listen(0, "127.0.0.1");
}

/** Runs the probes in headless Chromium, and returns their reports. */
export async function inChromium(project: Project, timeout: number): Promise<Report[]> {
  const server = serve(project);
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const program = process.env.CHROMIUM ?? "chromium";
  const profile = `--user-data-dir=${join(project.folder, "profile")}`;
  const browser = spawn(program, [...FLAGS, profile, url], { stdio: ["ignore", "ignore", "pipe"], timeout });

  let output = "";
  browser.stderr.on("data", (text) => {
    output += text;
  });
  const closed = new Promise((resolve) => browser.on("close", resolve));
  try {
    return await new Promise((resolve, reject) => {
      server.once("reports", resolve);
      browser.on("error", () => reject(new Refusal(`Cannot start ${program}. Install it, or set CHROMIUM.`)));
      closed.then(() => reject(new Error(`${program} ended before the probes did:\n${output}`)));
    });
  } finally {
    browser.kill();
    await closed;
    server.close().closeAllConnections();
  }
}
