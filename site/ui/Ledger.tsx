import type { ComponentChildren } from "preact";

/** A table with its headings first. One that is too wide scrolls by itself. */
export function Ledger({
  label,
  rows: [headings = [], ...rows],
}: {
  label: string;
  rows: ComponentChildren[][];
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
    <figure class="scrolls" aria-label={label} tabIndex={0}>
      <table class="ledger">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}
