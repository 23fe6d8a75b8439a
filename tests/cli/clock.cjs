// Loaded before the command line, this replaces its clock with one that moves by TICK_MS at each reply from a worker.
const { Worker } = require("node:worker_threads");

const { emit } = Worker.prototype;
const alarms = [];
let now = 0;

performance.now = () => now;

AbortSignal.timeout = (milliseconds) => {
  const controller = new AbortController();
  alarms.push({ due: now + milliseconds, controller });
  return controller.signal;
};

Worker.prototype.emit = function (event, ...values) {
  if (event === "message") now += Number(process.env.TICK_MS);
  for (const { due, controller } of alarms) if (due <= now) controller.abort();
  return emit.call(this, event, ...values);
};
