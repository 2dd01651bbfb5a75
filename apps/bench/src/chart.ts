import type { Result } from "./workload.ts";

export interface Curve {
  label: string;
  colour: string;
  dashed?: boolean;
  samples: Result["samples"];
}

const PANEL = { width: 350, height: 220, top: 46, left: 56, gap: 80 };

/** One panel on a logarithmic axis, since the curves lie orders of magnitude apart. */
function panel(curves: readonly Curve[], key: "cpuMs" | "databaseMb", title: string, left: number): string {
  const values = curves.flatMap(({ samples }) => samples.map((sample) => Math.log10(sample[key])));
  const [low, high] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const turns = Math.max(...curves.flatMap(({ samples }) => samples.map(({ turn }) => turn)));
  const x = (turn: number): string => (left + (turn / turns) * PANEL.width).toFixed(1);
  const y = (power: number): string => (PANEL.top + ((high - power) / (high - low)) * PANEL.height).toFixed(1);

  const grid = Array.from({ length: high - low + 1 }, (_, n) => low + n).map(
    (power) =>
      `<path d="M${x(0)} ${y(power)}H${x(turns)}" stroke="#e2e5ea"/><text x="${left - 8}" y="${y(power)}" dy="4" text-anchor="end">${(10 ** power).toLocaleString("en-US")}</text>`,
  );
  const ticks = [0, 1, 2, 3, 4].map(
    (n) =>
      `<text x="${x((n * turns) / 4)}" y="${y(low)}" dy="18" text-anchor="middle">${((n * turns) / 4).toLocaleString("en-US")}</text>`,
  );
  const lines = curves.map(({ colour, dashed, samples }) => {
    const points = samples.map((sample) => `${x(sample.turn)},${y(Math.log10(sample[key]))}`).join(" ");
    return `<polyline points="${points}" fill="none" stroke="${colour}" stroke-width="2.2"${dashed ? ' stroke-dasharray="5 4"' : ""}/>`;
  });
  const labels = `<text x="${left}" y="26" font-size="14" font-weight="600" fill="#1f2430">${title}</text><text x="${x(turns / 2)}" y="${y(low)}" dy="36" text-anchor="middle">turn</text>`;
  return [...grid, ...ticks, ...lines, labels].join("\n");
}

export function drawCurves(curves: readonly Curve[]): string {
  const legend = curves.map(({ label, colour, dashed }, n) => {
    const left = PANEL.left + n * 200;
    return `<path d="M${left} 328h26" stroke="${colour}" stroke-width="2.2"${dashed ? ' stroke-dasharray="5 4"' : ""}/><text x="${left + 34}" y="332" fill="#1f2430">${label}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 866 350" font-family="system-ui, sans-serif" font-size="12" fill="#5b6270" role="img">
<title>CPU for each turn, and the size of the database, over one long thread</title>
<rect width="866" height="350" rx="8" fill="#fff"/>
${panel(curves, "cpuMs", "CPU for each turn (ms, log scale)", PANEL.left)}
${panel(curves, "databaseMb", "Database (MB, log scale)", PANEL.left + PANEL.width + PANEL.gap)}
${legend.join("\n")}
</svg>
`;
}
