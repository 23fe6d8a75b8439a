import type { Explanation, ShapSetup } from "../../../engine/protocol.ts";
import type { Choice } from "../../../ui/controls.tsx";

/** An answer together with its question, since the reader's rows may have changed since it was asked. */
interface Explained extends Explanation {
  setup: ShapSetup;
}

export interface ShapProps {
  explained: Explained;
  names: string[];
}

export const EXPECTATIONS: Choice<ShapSetup["expectation"]>[] = [
  { value: "marginal", label: "Marginal (interventional)" },
  { value: "conditional", label: "Conditional" },
];
