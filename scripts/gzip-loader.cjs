// The one-file app holds its wasm gzipped, which keeps it small enough to send by mail.
const { gzipSync } = require("node:zlib");

module.exports = (/** @type {Buffer} */ bytes) => gzipSync(bytes, { level: 9 });
module.exports.raw = true;
