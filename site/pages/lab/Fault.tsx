import type { Problem } from "../../engine/answers";

/** The lines to blame. They come from the sandbox, so they may be anything. */
export const linesOf = (problem?: Problem) =>
  Array.isArray(problem?.lines) ? problem.lines.filter(Number.isInteger) : [];

export function Fault({
  problem,
  code,
  onGoTo,
}: {
  problem: Problem;
  code: string;
  onGoTo(line: number): void;
}) {
  const source = code.split(/\r\n?|\n/);
  return (
    <div class="fault problem stack" role="alert">
      <p>{String(problem.message)}</p>
      {linesOf(problem)
        .toReversed()
        .map((line, depth) => (
          <button type="button" onClick={() => onGoTo(line)}>
            {depth ? "Called from line" : "Line"} {line} <code>{source[line - 1]?.trim()}</code>
          </button>
        ))}
    </div>
  );
}
