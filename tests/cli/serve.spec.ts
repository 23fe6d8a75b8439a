import { get } from "node:http";
import { expect, test } from "@playwright/test";
import { refusal, serve } from "./run.ts";

test("the server is on loopback, and has the app and nothing else", async () => {
  const { url, stop } = await serve();
  const { hostname, port } = new URL(url);
  // Unlike fetch, this sends the path as it is written.
  const status = (path) =>
    new Promise((done) => get({ hostname, port, path }, (reply) => done(reply.resume().statusCode)));
  try {
    expect(hostname).toBe("127.0.0.1");
    for (const path of ["/", "/shapley-lab.html", "/shapley_core_bg.wasm"]) expect(await status(path)).toBe(200);
    for (const path of ["/../node/cli.cjs", "/%2e%2e/%2e%2e/package.json", "/%"]) expect(await status(path)).toBe(404);
    expect(refusal("serve", "--port", port)).toContain("Cannot listen");
  } finally {
    stop();
  }
});
