import type { JSX } from "preact";
import { route } from "../../shell/router.ts";
import { DamagedLink, Notice } from "../../ui/notice.tsx";
import { alone, EXHIBITS, Prose } from "./exhibit.tsx";
import { AxiomsSection } from "./game/axioms.tsx";
import { GameSection } from "./game/game.tsx";
import { PracticeSection } from "./game/practice.tsx";
import { TableSection } from "./game/table.tsx";
import { RowsSection } from "./rows/rows.tsx";
import { ShapSection } from "./shap/shap.tsx";
import { damaged } from "./state.ts";
import "./learn.css";
import "./cells.css";
import "./print.css";

const CONTENTS = {
  "step-by-step": "Step by step",
  practice: "Practice",
  axioms: "Why it is fair",
  beyond: "More players",
  shap: "SHAP",
  rows: "Training rows",
};

/** The address holds the page's state, so it has no room for an anchor. */
function goTo(id: string): void {
  const heading = document.getElementById(id);
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

export default function Learn(): JSX.Element {
  const { embed } = route.value;
  return (
    <article class="article learn game-working">
      {damaged.value && <DamagedLink />}
      {embed && embed !== alone.value && (
        <Notice tone="warning">There is no figure of that name. Choose from {EXHIBITS.join(", ")}.</Notice>
      )}
      <Prose>
        <h1>What is a fair share?</h1>
        <p class="lede">
          When a group earns or spends something together, the <b>Shapley value</b> says how much of it belongs to each
          member. In ten minutes you can work one out by hand.
        </p>
        <nav class="contents screen-only" aria-label="On this page">
          {Object.entries(CONTENTS).map(([id, title]) => (
            <button key={id} type="button" class="quiet" onClick={() => goTo(id)}>
              {title}
            </button>
          ))}
        </nav>
      </Prose>
      <GameSection />
      <PracticeSection />
      <AxiomsSection />
      <TableSection />
      <ShapSection />
      <RowsSection />
    </article>
  );
}
