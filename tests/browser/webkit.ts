// Debian's WebKitGTK, through the few WebDriver calls that the tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findWebKit } from "../../scripts/browsers.mjs";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", findWebKit(), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const send = async (path, body) => {
    const reply = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const close = () => process.kill(-driver.pid);
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { script: 240_000 } } } });
    const evaluate = (task, ...args) =>
      send(`/session/${sessionId}/execute/sync`, { script: `return (${task})(...arguments)`, args });
    return { goto: (url) => send(`/session/${sessionId}/url`, { url }), evaluate, close };
  } catch (error) {
    close();
    throw error;
  }
}
