import type { JSX } from "preact";
import { Tag } from "../../charts/palette.tsx";
import type { Board, Entrant } from "../../engine/protocol.ts";
import { titleOf } from "../../workspace/settings-fields.tsx";
import { BoardFigure } from "./board.tsx";
import { lookOf, nameOf, RANDOM, scoreText } from "./entrants.ts";

const sourceOf = ({ method, model }: Entrant): string => (method === RANDOM || !model ? "" : titleOf("models", model));
const fullName = (entrant: Entrant): string => nameOf(entrant) + (sourceOf(entrant) && ` (${sourceOf(entrant)})`);

export function Transfer({ boards, scoreName }: { boards: Board[]; scoreName: string }): JSX.Element {
  const entrants = boards[0]?.rows ?? [];
  const sources = [...new Set(entrants.filter(({ method }) => method !== RANDOM).map(({ model }) => model ?? ""))];
  return (
    <>
      <section class="card" aria-labelledby="transfer-title">
        <h3 id="transfer-title">Weighted accuracy drop of each retrained classifier (higher is better)</h3>
        {boards.map((board) => (
          <p key={board.target} class="verdict">
            {board.verdict && `Retraining ${titleOf("models", board.target ?? "")}: ${board.verdict.message}`}
          </p>
        ))}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard */}
        <section class="scroller" aria-label="Scores" tabIndex={0}>
          <table class="scores">
            <thead>
              <tr>
                <th>Method</th>
                <th>Valued with</th>
                {boards.map(({ target }) => (
                  <th key={target} class="right">
                    → {titleOf("models", target ?? "")}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {entrants.map((entrant, place) => (
                <tr key={fullName(entrant)}>
                  <th scope="row">
                    <Tag index={lookOf(entrant).index} fill={lookOf(entrant).fill} name={nameOf(entrant)} />
                  </th>
                  <td>{entrant.model ? sourceOf(entrant) : "Its own"}</td>
                  {boards.map(({ target, rows, winner }) => {
                    const text = rows[place] && scoreText(rows[place]);
                    return (
                      <td key={target} class="number">
                        {place === winner ? <b>{text}</b> : text}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      </section>
      <div class="columns boards">
        {sources.flatMap((source) =>
          boards.map((board) => (
            <BoardFigure key={`${source} ${board.target}`} board={board} source={source} scoreName={scoreName} />
          )),
        )}
      </div>
    </>
  );
}
