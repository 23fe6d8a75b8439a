// One source's effect on each class, in the pictures that Explore uses for a row.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClassBars } from "../../../effects/class-bars.tsx";
import { ContourArrows } from "../../../effects/contour-arrows.tsx";
import { inPoints } from "../../../effects/mean-effect.tsx";
import type { SourcesResult, SourceValue } from "../../../engine/protocol.ts";
import { Select } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { signed } from "../../../ui/format.ts";
import { briefNames } from "../values/rows.ts";

export function SourceEffects({ result, place }: { result: SourcesResult; place: number }): JSX.Element {
  const { name, value, deltaByClass } = result.sources[place] as SourceValue;
  const byClass = result.classes.map((name) => deltaByClass[name] ?? 0);
  const names = briefNames(result.classes);
  const [chosen, choose] = useState(byClass.indexOf(Math.max(...byClass)));
  const own = chosen < names.length ? chosen : 0;
  const [inside = 0, whole = 0] = [byClass[own], result.totalByClass[result.classes[own] ?? ""]];
  const classes = names.map((label, value) => ({ value, label }));
  return (
    <div class="columns halves">
      <Figure
        title={`Effect of ${name} by class`}
        caption="These add up to its value. Guessing already gets the commonest class right, so a source earns on the others."
      >
        <ClassBars
          effects={[{ byClass: byClass.map(inPoints) }]}
          names={names}
          write={(points) => signed(points, 1)}
          title="Mean change in score (points)"
        />
      </Figure>
      <Figure
        title={`Mean pull of ${name}`}
        tools={<Select label="Seen from the class" hideLabel value={own} choices={classes} onChange={choose} />}
        caption={`Its part of the way to the model trained on everything, as “${names[own]}” sees it. Worth rises to the right and upwards.`}
      >
        <ContourArrows
          from={{ inside: whole - inside, outside: result.total - whole - (value - inside) }}
          fromName="the others"
          moves={[{ inside, outside: value - inside, worth: value, name: "full model" }]}
          base={result.settings.base}
        />
      </Figure>
    </div>
  );
}
