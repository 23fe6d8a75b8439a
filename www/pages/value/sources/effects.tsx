// One source's effect on each class, in the pictures that Explore uses for a row.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClassBars } from "../../../effects/class-bars.tsx";
import { EffectArrow, inPoints } from "../../../effects/mean-effect.tsx";
import type { SourcesResult, SourceValue } from "../../../engine/protocol.ts";
import { Select } from "../../../ui/controls.tsx";
import { Figure } from "../../../ui/figure.tsx";
import { signed } from "../../../ui/format.ts";
import { isNumeric } from "../../../workspace/table.ts";

export function SourceEffects({ result, place }: { result: SourcesResult; place: number }): JSX.Element {
  const { name, value, deltaByClass } = result.sources[place] as SourceValue;
  const byClass = result.classes.map((name) => deltaByClass[name] ?? 0);
  const names = result.classes;
  const [chosen, choose] = useState(byClass.indexOf(Math.max(...byClass)));
  const own = chosen < names.length ? chosen : 0;
  const [inside = 0, whole = 0] = [byClass[own], result.totalByClass[result.classes[own] ?? ""]];
  const classes = names.map((label, value) => ({ value, label }));
  return (
    <div class="columns halves">
      <Figure
        title={`Effect of ${name} ${isNumeric.value ? "on low, middle and high targets" : "by class"}`}
        caption={`These add up to the value.${isNumeric.value ? "" : " Guessing already gets the commonest class right, so the gains come mostly from the other classes."}`}
      >
        <ClassBars
          effects={[{ byClass: byClass.map(inPoints) }]}
          names={names}
          write={(points) => signed(points, 1)}
          title="Mean change in score (points)"
        />
      </Figure>
      {!isNumeric.value && (
        <EffectArrow
          name={name}
          tools={<Select label="Seen from the class" hideLabel value={own} choices={classes} onChange={choose} />}
          change={{ inside, outside: value - inside }}
          value={value}
          at={{ inside: whole, outside: result.total - whole }}
          base={result.settings.base}
        />
      )}
    </div>
  );
}
