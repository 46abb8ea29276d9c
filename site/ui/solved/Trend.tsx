import { listed, short } from "../format";
import { Line, nearest, Plot } from "../Plot";

interface Props {
  points: { x: number; label: string; y?: number | null }[];
  across: string;
  up: string;
  action?: string;
  say?(value: number): string;
}

/** How a figure moves as one number is swept. */
export function Trend({ points, across, up, action = "roll", say = short }: Props) {
  const found = points.flatMap(({ y, ...point }) => (typeof y === "number" ? [{ ...point, y }] : []));
  if (!found.length) return null;
  const said = ({ label, y }: (typeof found)[number]) => `${across} ${label}: ${say(y)}`;
  return (
    <Plot
      label={`${up}. ${found.map(said).join(", ")}.`}
      across={{
        title: across,
        covers: points.map(({ x }) => x),
        whole: points.every(({ x }) => x % 1 === 0),
      }}
      up={{ title: up, covers: [0, ...found.map(({ y }) => y)], say: (value) => say(value) }}
      height={210}
      readout={(at) => said(nearest(found, at))}
    >
      {(x, y) => (
        <>
          <Line
            action={action}
            points={points.map((p) => (typeof p.y === "number" ? [x(p.x), y(p.y)] : null))}
          />
          {found.map((point) => (
            <circle data-action={action} r="3.5" cx={x(point.x)} cy={y(point.y)} />
          ))}
        </>
      )}
    </Plot>
  );
}

/** Why some points of a sweep are missing. */
export function Gaps({ points }: { points: { label: string; problem?: string }[] }) {
  const problems = [...new Set(points.flatMap(({ problem }) => problem || []))];
  return problems.map((problem) => (
    <p class="faint">
      At {listed(points.filter((point) => point.problem === problem).map(({ label }) => label))}: {problem}
    </p>
  ));
}
