import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Command } from "commander";
import sirv from "sirv";
import { specOf } from "../../www/engine/options.ts";
import { SERVED_WEIGHTS } from "../../www/engine/pictures.ts";
import { type OptionSpec, Refusal } from "../../www/engine/protocol.ts";
import { dist, readInput } from "../context.ts";
import { flagFor, numeric } from "../flags.ts";

const USUAL_PORT = 8080;

async function listen(port: number, weights?: Uint8Array): Promise<AddressInfo> {
  // sirv lists the folder once and answers for those files alone.
  const site = sirv(join(dist, "site"), { etag: true });
  const server = createServer((request, reply) =>
    weights && request.url === `/${SERVED_WEIGHTS}` ? reply.end(weights) : site(request, reply),
  );
  server.listen({ port, host: "127.0.0.1" });
  await once(server, "listening");
  return server.address() as AddressInfo;
}

export function addServe(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("Serve the app to this machine only.")
    .option("--port <port>", `(default: ${USUAL_PORT}, or any free port if that is taken)`, numeric)
    .addOption(flagFor(specOf("weights") as OptionSpec))
    .allowExcessArguments()
    .action(async ({ port, weights: path }: { port?: number; weights?: string }, { args: [stray] }: Command) => {
      if (stray) throw new Refusal(`There is no command called “${stray}”. See shapley-lab --help.`);
      const weights = path === undefined ? undefined : await readInput(path);
      const opened = await listen(port ?? USUAL_PORT, weights).catch(({ code }: NodeJS.ErrnoException) => {
        if (port === undefined) return listen(0, weights);
        throw new Refusal(`Cannot listen on port ${port} (${code}). Choose another with --port.`);
      });
      console.log(`Shapley Lab is at http://${opened.address}:${opened.port}/`);
    });
}
