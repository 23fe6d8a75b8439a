// How long Explore takes to show new values after the pointer moves.
import type { Locator, Page } from "@playwright/test";

const MOVES = 40;
const RADIUS = 60;

/** Resolves with the milliseconds from the next pointer move to the frame that shows the values for it. */
function watchOneMove(): { took: Promise<number> } {
  const status = document.querySelector("[data-values]") as HTMLElement;
  const took = new Promise<number>((resolve) => {
    const time = ({ timeStamp }: Event) => {
      const observer = new MutationObserver((changes) => {
        if (!changes.some(({ oldValue }) => oldValue === "stale")) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - timeStamp));
      });
      observer.observe(status, { attributeFilter: ["data-values"], attributeOldValue: true });
    };
    addEventListener("pointermove", time, { once: true, capture: true });
  });
  return { took };
}

/** Drags a point of a 60-point playground round a circle. `page` must be on the app's origin. */
export async function dragTimes(page: Page): Promise<number[]> {
  await page.goto(new URL("#/explore?step=playground", page.url()).href);
  await page.getByRole("radio", { name: "60" }).check();
  const point = page.locator('[data-row="60"]');
  await point.waitFor();
  await page.locator('[data-values="final"]').waitFor();
  return timesOfCircle(page, point);
}

/** The same for the point on the stage. */
export async function stageDragTimes(page: Page): Promise<number[]> {
  await page.goto(new URL("#/explore?step=stage", page.url()).href);
  return timesOfCircle(page, page.getByRole("application", { name: /^Point i/ }));
}

async function timesOfCircle(page: Page, point: Locator): Promise<number[]> {
  await point.hover();
  const { x, y, width, height } = (await point.boundingBox()) as Record<"x" | "y" | "width" | "height", number>;
  await page.mouse.down();
  const times = [];
  for (let move = 1; move <= MOVES; move++) {
    const watch = await page.evaluateHandle(watchOneMove);
    const angle = (2 * Math.PI * move) / MOVES;
    await page.mouse.move(x + width / 2 + RADIUS * (Math.cos(angle) - 1), y + height / 2 + RADIUS * Math.sin(angle));
    times.push(await watch.evaluate(({ took }) => took));
  }
  await page.mouse.up();
  return times;
}
