// The questions that the page answers, a tab each.
import type { ComponentChildren, JSX } from "preact";
import { count } from "../../ui/format.ts";
import { hasVotes, isNumeric, type Table } from "../../workspace/table.ts";
import { ExplainStatus, ExplainView } from "./explain/view.tsx";
import { MatrixView } from "./findings/matrix.tsx";
import { ModelView } from "./findings/model.tsx";
import { PruneView } from "./findings/prune.tsx";
import { compared, comparing, prunesUnasked, pruning } from "./findings/state.ts";
import { Checked, FindingsView } from "./findings/view.tsx";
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
  findings: {
    label: () => "Findings",
    status: () => <RowsStatus later={prunesUnasked.value ? [comparing, pruning] : [comparing]} />,
    content: () => valued.value && <FindingsView {...valued.value} />,
  },
  model: {
    label: () => "Is the model good?",
    status: () => <SoleStatus controller={comparing} doing="Trying the other models…" topic="classifiers" />,
    content: () => compared.value && <ModelView {...compared.value} />,
  },
  matrix: {
    label: () => (isNumeric.value ? undefined : "Who helps whom"),
    status: () => <RowsStatus />,
    content: () =>
      valued.value && (
        <Checked result={valued.value.result}>
          <MatrixView {...valued.value} />
        </Checked>
      ),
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
  prune: {
    label: () => "What if I drop rows?",
    status: () => (
      <SoleStatus controller={pruning} doing="Testing on rows that the values never see…" topic="pruning" isBrief />
    ),
    content: () => <PruneView />,
  },
  values: {
    label: () => "Values",
    status: () => <RowsStatus />,
    content: () => valued.value && <ValuesView {...valued.value} />,
  },
  sources: {
    label: () => (sourceColumn.value ? "Sources" : hasVotes.value ? "Annotators" : undefined),
    status: () => (
      <SoleStatus
        controller={sourcing}
        doing={`Valuing the ${sourceColumn.value ? "sources" : "annotators"}…`}
        topic="sources"
      />
    ),
    content: () => sourced.value && <SourcesView {...sourced.value} />,
  },
  growth: {
    label: () => "More data?",
    status: () => <SoleStatus controller={growing} doing="Drawing the learning curves…" topic="more-rows" />,
    content: () => grown.value && <GrowthView {...grown.value} />,
  },
};
