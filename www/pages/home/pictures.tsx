// Sketches of what lies behind each way in. They need no core, so the front door shows at once.
import type { ComponentChildren, JSX } from "preact";
import { Arrow } from "../../charts/arrow.tsx";
import { classColour, signColour } from "../../charts/palette.tsx";

const Sketch = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <svg class="sketch" viewBox="0 0 320 150" aria-hidden="true" text-anchor="middle">
    {children}
  </svg>
);

/** Where each home is, and where each rider's part of the fare starts and ends. */
const RIDERS = [
  [128, 20, 56],
  [182, 58, 119],
  [290, 121, 290],
] as const;

export const FarePicture = (): JSX.Element => (
  <Sketch>
    <rect x="12" y="62" width="296" height="18" rx="4" fill="light-dark(#5b616b, #4b525e)" />
    <path d="M70 71h230" stroke="#ffffffb0" stroke-width="1.5" stroke-dasharray="9 9" />
    <g transform="translate(42 76) scale(0.85)" stroke="#3a3220">
      <path d="M-24-4v-9q0-3 3-4l5-1 5-8q1-2 4-2h13q3 0 4 2l5 8 7 1q3 1 3 4v9z" fill="#f4c430" />
      <circle cx="-12" cy="-4" r="5" fill="#23262b" />
      <circle cx="15" cy="-4" r="5" fill="#23262b" />
    </g>
    {RIDERS.map(([home, from, to], rider) => (
      <g key={home}>
        <path d={`M${home - 13} 58v-17h-5l18-15 18 15h-5v17z`} fill={classColour(rider)} />
        <rect x={from} y="100" width={to - from} height="28" rx="2" fill={classColour(rider)} fill-opacity="0.45" />
        <text x={(from + to) / 2} y="119">
          ?
        </text>
      </g>
    ))}
  </Sketch>
);

export const ArrowsPicture = (): JSX.Element => (
  <Sketch>
    {[0, 1, 2, 3, 4, 5].map((level) => (
      <path
        key={level}
        d={`M${20 + 48 * level} 0q8 80 ${34 + 5 * level} 150H320V0z`}
        fill="var(--contour)"
        fill-opacity="0.05"
        stroke="var(--contour)"
        stroke-opacity="0.4"
      />
    ))}
    <Arrow from={[140, 88]} to={[240, 118]} colour={signColour(1)} width={3.5} />
    <Arrow from={[140, 88]} to={[92, 40]} colour={signColour(-1)} width={3.5} />
    <circle cx="140" cy="88" r="5.5" />
    <text x="236" y="96">
      helps its class
    </text>
    <text x="96" y="28">
      hurts its class
    </text>
  </Sketch>
);

export const RowsPicture = (): JSX.Element => (
  <Sketch>
    {[62, 44, -40, 30, 52].map((value, row) => (
      <g key={value} transform={`translate(0 ${17 + 24 * row})`}>
        {value < 0 && <rect x="12" y="-1" width="296" height="22" rx="4" fill="var(--lit)" />}
        {[22, 62, 102].map((x) => (
          <rect key={x} x={x} y="6" width="32" height="8" rx="4" fill="var(--edge)" />
        ))}
        <circle cx="152" cy="10" r="5" fill={classColour(row % 2)} />
        <rect
          x={Math.min(228, 228 + value)}
          y="3"
          width={Math.abs(value)}
          height="14"
          rx="2"
          fill={signColour(value)}
        />
      </g>
    ))}
    <path d="M228 12v126" stroke="var(--edge)" />
  </Sketch>
);
