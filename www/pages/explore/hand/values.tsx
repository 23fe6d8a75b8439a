// From the four environments' games to the values that the command line prints.
import type { JSX } from "preact";
import type { Worksheet } from "../../../engine/protocol.ts";
import { runStudy } from "../../../engine/run.ts";
import { nth } from "../../../games/lists.ts";
import { downloadTable } from "../../../ui/download.ts";
import { fixed } from "../../../ui/format.ts";
import { Tex } from "../../../ui/tex.tsx";
import { engine, requestFor, state } from "../state.ts";
import { useLatest } from "../use-latest.ts";
import { ENVIRONMENTS, equations, PLAYERS } from "./equations.ts";

export function Values({ sheet }: { sheet: Worksheet }): JSX.Element {
  const { environment, walk } = state.value;
  const cells = (values: number[]) =>
    values.map((value, player) => (
      <td key={player} class={player === walk.player ? "number lit" : "number"}>
        {fixed(value, 4)}
      </td>
    ));
  return (
    <div class="card hand-values">
      <table aria-label="Values in each environment">
        <thead>
          <tr>
            <th scope="col">Environment</th>
            {["Weight", ...PLAYERS].map((head) => (
              <th key={head} scope="col" class="number">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.environments.map(({ probability, values }, index) => (
            <tr key={index}>
              <th scope="row">{ENVIRONMENTS[index]}</th>
              <td class="number">{probability.exact}</td>
              {cells(values)}
            </tr>
          ))}
          {Object.entries({ Mean: sheet.raw, Normalised: sheet.values }).map(([head, values]) => (
            <tr key={head} class="total">
              <th scope="row" colSpan={2}>
                {head}
              </th>
              {cells(values)}
            </tr>
          ))}
        </tbody>
      </table>
      <dl>
        {equations(sheet, environment, walk.player).map(({ title, left, sides }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>
              {[left, ...sides]
                .join(" = ")
                .split(/ (?=[=+] )/)
                .map((piece, index) => (
                  <Tex key={index} large tex={`{}${piece}`} />
                ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The product's own exact run on the same points, which shares none of the worksheet's sums. */
export function CommandLine({ sheet: { scene, files } }: { sheet: Worksheet }): JSX.Element {
  const { law } = state.value;
  const { value: printed } = useLatest(async () => {
    const request = requestFor("value", { exact: true, environment: law });
    return (await runStudy(engine, request, await engine.ask("sceneDataset", scene), { format: "csv" })).text;
  }, [scene, law]);
  const firstColumns = printed
    ?.trim()
    .split("\n")
    .map((line) => line.split(",", 3).join())
    .join("\n");
  return (
    <div class="card stack">
      <pre class="printed">
        $ shapley-lab value train.csv --dev dev.csv --exact{law === "by-size" && " --environment by-size"} | cut -d,
        -f1-3{"\n"}
        {firstColumns}
      </pre>
      <div class="row screen-only">
        {["train.csv", "dev.csv"].map((name, index) => (
          <button key={name} type="button" onClick={() => downloadTable(name, Promise.resolve(nth(files, index)))}>
            Download {name}
          </button>
        ))}
      </div>
    </div>
  );
}
