/** Keeps the page's living workers in `workers`, each with the ids of its open studies. Call before the page loads. */
export const watchWorkers = (page, batches = Number.MAX_SAFE_INTEGER) =>
  page.addInitScript((batchesLeft) => {
    const { postMessage, terminate } = Worker.prototype;
    Object.assign(globalThis, { workers: new Map(), withheld: [], batchesLeft });
    Worker.prototype.postMessage = function (request) {
      if (!workers.has(this)) workers.set(this, new Set());
      if (request.name === "openStudy") workers.get(this).add(request.args[0]);
      if (request.name === "closeStudy") workers.get(this).delete(request.args[0]);
      // Replies come in order, so nothing may overtake what is withheld.
      const mustWait = withheld.some(([worker]) => worker === this);
      if (mustWait || (request.name === "runUnits" && globalThis.batchesLeft-- <= 0)) withheld.push([this, request]);
      else postMessage.call(this, request);
    };
    Worker.prototype.terminate = function () {
      workers.delete(this);
      terminate.call(this);
    };
  }, batches);

export const openStudies = (page) =>
  page.evaluate(() => new Set([...workers.values()].flatMap((ids) => [...ids])).size);

/** Lets only so many more batches of units reach the workers, so that a run is sure to be under way when a test acts. */
export const ration = (page, batches) =>
  page.evaluate((batches) => {
    batchesLeft = batches;
    for (const [worker, request] of withheld.splice(0)) if (workers.has(worker)) worker.postMessage(request);
  }, batches);

/** Moves the clock by which the page times its runs. */
export const skipAhead = (page, milliseconds) =>
  page.evaluate((milliseconds) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + milliseconds;
  }, milliseconds);
