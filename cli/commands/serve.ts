import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Command } from "commander";
import sirv from "sirv";
import { Refusal } from "../../www/engine/protocol.ts";
import { dist } from "../context.ts";
import { whole } from "../flags.ts";

const USUAL_PORT = 8080;

async function listen(port: number): Promise<AddressInfo> {
  // sirv lists the folder once and answers for those files alone.
  const server = createServer(sirv(join(dist, "site"), { etag: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return server.address() as AddressInfo;
}

export function addServe(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("serve the app to this machine only")
    .option("--port <port>", `(default: ${USUAL_PORT}, or any free port if that is taken)`, whole(0, 65_535))
    .allowExcessArguments()
    .action(async ({ port }: { port?: number }, { args: [stray] }: Command) => {
      if (stray) throw new Refusal(`There is no command called “${stray}”. See shapley-lab --help.`);
      const opened = await listen(port ?? USUAL_PORT).catch(({ code }: NodeJS.ErrnoException) => {
        if (port === undefined) return listen(0);
        throw new Refusal(`Cannot listen on port ${port} (${code}). Choose another with --port.`);
      });
      console.log(`Shapley Lab is at http://${opened.address}:${opened.port}/`);
    });
}
