// The model and the background rows, to edit.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Tag } from "../../../charts/palette.tsx";
import type { Quantity } from "../../../engine/protocol.ts";
import { Amount } from "../../../games/amounts.tsx";
import { has, membersOf, PlayerHeads } from "../../../games/coalitions.tsx";
import { nth } from "../../../games/lists.ts";
import { Table } from "../../../games/table.tsx";
import { Fold, Segmented } from "../../../ui/controls.tsx";
import { NameCells, NumberCell, RemoveButton } from "../cells.tsx";
import { load, MOST_BACKGROUND_ROWS, state, update, updateItem } from "../state.ts";
import type { ShapProps } from "./explained.ts";
import { isEdited, storyOf } from "./remarks.ts";
import { SCENE_NAMES, SCENES } from "./scenes.ts";

/** The features that each of the model's coefficients multiplies. */
const FACTORS = [0b000, 0b001, 0b010, 0b100, 0b011];

const SCENE_CHOICES = SCENE_NAMES.map((value) => ({ value, label: SCENES[value].title }));

export const loadScene = (scene: keyof typeof SCENES): void => load({ scene, ...SCENES[scene].setup, row: 0 });

export function ModelEditor({ names, explained }: Partial<ShapProps> & { names: string[] }): JSX.Element {
  const { scene, model, features } = state.value;
  return (
    <div class="card stack">
      <Segmented label="Example" hideLabel value={scene} choices={SCENE_CHOICES} onChange={loadScene} />
      <p>
        {storyOf(state.value, { names, explained })}{" "}
        {isEdited(state.value) && (
          <button type="button" class="screen-only" onClick={() => loadScene(scene)}>
            Restore the example
          </button>
        )}
      </p>
      <div class="model">
        {FACTORS.map((factors, index) => (
          <div key={factors}>
            <span>{index ? "+" : "Prediction ="}</span>
            <NumberCell
              label={index ? `Coefficient of ${membersOf(factors, names).join(" × ")}` : "Constant of the model"}
              value={nth(model, index)}
              onChange={(text) => updateItem("model")(index, text)}
            />
            <span>
              {names.map(
                (name, feature) =>
                  has(factors, feature) && (
                    <span key={feature}>
                      {" × "}
                      <Tag index={feature} name={name} />
                    </span>
                  ),
              )}
            </span>
          </div>
        ))}
      </div>
      <Fold title="Rename the features">
        <NameCells noun="Feature" names={features} onChange={updateItem("features")} />
      </Fold>
    </div>
  );
}

function setCell(row: number, feature: number, text: string): void {
  const { background } = state.peek();
  update({ background: background.map((cells, index) => (index === row ? cells.with(feature, text) : cells)) });
}

function removeRow(gone: number): void {
  const { background, row } = state.peek();
  load({ background: background.toSpliced(gone, 1), row: row >= gone ? Math.max(0, row - 1) : row });
}

export function BackgroundEditor({ names, predictions }: { names: string[]; predictions?: Quantity[] }): JSX.Element {
  const { background, row } = state.value;
  const group = useId();
  return (
    <div class="card stack">
      <h3>The background rows, and the one to explain</h3>
      <Table class="background">
        <thead>
          <tr>
            <th scope="col">Row</th>
            <PlayerHeads names={names} />
            <th scope="col" class="figures" colSpan={2}>
              Prediction
            </th>
          </tr>
        </thead>
        <tbody>
          {background.map((cells, index) => (
            <tr key={index} class={index === row ? "lit" : ""}>
              <th scope="row">
                <label class="checkbox">
                  <input
                    type="radio"
                    name={group}
                    aria-label={`Explain row ${index + 1}`}
                    checked={index === row}
                    onChange={() => update({ row: index }, "push")}
                  />
                  {index + 1}
                </label>
              </th>
              {cells.map((cell, feature) => (
                <td key={feature}>
                  <NumberCell
                    label={`${names[feature]} in row ${index + 1}`}
                    value={cell}
                    onChange={(text) => setCell(index, feature, text)}
                  />
                </td>
              ))}
              <td class="figures">{predictions?.[index] && <Amount of={predictions[index]} />}</td>
              <td class="figures">
                <RemoveButton
                  label={`Remove row ${index + 1}`}
                  disabled={background.length === 1}
                  onRemove={() => removeRow(index)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <div class="screen-only">
        <button
          type="button"
          disabled={background.length === MOST_BACKGROUND_ROWS}
          onClick={() => update({ background: [...background, ["0", "0", "0"]] }, "push")}
        >
          Add a row
        </button>
      </div>
    </div>
  );
}
