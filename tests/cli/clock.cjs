// Loaded before the command line, this replaces its clock with one that moves by TICK_MS at each reply from a worker.
const { Worker } = require("node:worker_threads");

const { emit } = Worker.prototype;
let now = 0;

performance.now = () => now;

Worker.prototype.emit = function (event, ...values) {
  if (event === "message") now += Number(process.env.TICK_MS);

  return emit.call(this, event, ...values);
};
