// The questions that the page answers, a tab each.
import type { ComponentChildren, JSX } from "preact";
import { count } from "../../ui/format.ts";
import type { Table } from "../../workspace/table.ts";
import { ExplainStatus, ExplainView } from "./explain/view.tsx";
import { GrowthView } from "./growth.tsx";
import { ReviewView } from "./review/view.tsx";
import { SourcesView } from "./sources/view.tsx";
import { growing, grown, reviewed, sourceColumn, sourced, sourcing, type View, valued } from "./state.ts";
import { RowsStatus, SoleStatus } from "./status.tsx";
import { ValuesView } from "./values/view.tsx";

interface Tab {
  /** Missing while the tab is not on offer. */
  label(): string | undefined;
  /** How far its work has got. */
  status(): JSX.Element | null;
  content(table: Table): ComponentChildren;
}

const SURE_SPOT_CHECKS = 50;

function wrongLabels(): string {
  const { checks, likelyWrong } = reviewed.value?.result ?? {};
  // Any other count needs its sentence, which says how little it can be trusted.
  return checks && checks.spot.rows >= SURE_SPOT_CHECKS
    ? `Wrong labels: about ${count(likelyWrong ?? 0)}`
    : "Wrong labels";
}

/** In the order in which they are shown. */
export const TABS: Record<View, Tab> = {
  values: {
    label: () => "Values",
    status: () => <RowsStatus />,
    content: () => valued.value && <ValuesView {...valued.value} />,
  },
  review: {
    label: wrongLabels,
    status: () => <RowsStatus />,
    content: (table) => <ReviewView table={table} />,
  },
  explain: {
    label: () => "Explain",
    status: () => <ExplainStatus />,
    content: (table) => <ExplainView table={table} />,
  },
  sources: {
    label: () => sourceColumn.value && "Sources",
    status: () => <SoleStatus controller={sourcing} doing="Valuing the sources…" topic="sources" />,
    content: () => sourced.value && <SourcesView {...sourced.value} />,
  },
  growth: {
    label: () => "More data?",
    status: () => <SoleStatus controller={growing} doing="Drawing the learning curves…" topic="more-rows" />,
    content: () => grown.value && <GrowthView {...grown.value} />,
  },
};
