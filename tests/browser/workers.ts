/** Keeps the page's living workers in `workers`, each with the ids of its open studies. Call before the page loads. */
export const watchWorkers = (page) =>
  page.addInitScript(() => {
    const { postMessage, terminate } = Worker.prototype;
    globalThis.workers = new Map();
    Worker.prototype.postMessage = function (request) {
      if (!workers.has(this)) workers.set(this, new Set());
      if (request.name === "openStudy") workers.get(this).add(request.args[0]);
      if (request.name === "closeStudy") workers.get(this).delete(request.args[0]);
      postMessage.call(this, request);
    };
    Worker.prototype.terminate = function () {
      workers.delete(this);
      terminate.call(this);
    };
  });

export const openStudies = (page) =>
  page.evaluate(() => new Set([...workers.values()].flatMap((ids) => [...ids])).size);
