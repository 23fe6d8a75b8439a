// The one-file app holds its samples and its manual gzipped too. Each is unpacked when it is first imported.
const { gzipSync } = require("node:zlib");

module.exports = (/** @type {string} */ text) => `
  const bytes = Uint8Array.from(atob("${gzipSync(text, { level: 9 }).toString("base64")}"), (byte) => byte.charCodeAt(0));
  export default await new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text();
`;
