import type { ValueTable } from "../../engine/answers";
import { capital, short } from "../../ui/format";

export function Values({ table }: { table: ValueTable }) {
  return (
    <table class="ledger">
      <thead>
        <tr>
          {[...table.columns, "Stop", "Roll", "Best"].map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map(({ position, actions, best }) => (
          <tr>
            {position.map((part) => (
              <th scope="row">{part}</th>
            ))}
            {[actions.stop, actions.roll].map((worth) => (
              <td title={worth?.exact ?? undefined}>{worth && short(worth.approx)}</td>
            ))}
            <td class="best" data-action={best.length > 1 ? "either" : best[0]}>
              {best.length > 1 ? "Either" : capital(best[0] ?? "")}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
