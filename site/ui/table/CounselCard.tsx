import type { Counsel } from "../../engine/answers";
import { AdviceCard, verdict } from "../AdviceCard";
import { capital, roundChance } from "../format";
import { useWatched, Watched } from "../watched";
import { aimName, buttonName, isChance } from "./aims";

/** Whoever wants the figures wants them at every roll. */
export const wantsFigures = new Watched(false);

/** A verb, one number and one sentence. All the figures are a tap away. */
export function CounselCard({ counsel, point }: { counsel: Counsel; point: string }) {
  const isFull = useWatched(wantsFigures);
  return (
    <>
      {isFull ? (
        <AdviceCard
          advice={counsel}
          name={buttonName}
          aim={aimName(counsel.aim, point)}
          chance={isChance(counsel.aim)}
          beside={counsel.for_points && { aim: `${capital(point)}s`, advice: counsel.for_points }}
        />
      ) : (
        <Plain counsel={counsel} point={point} />
      )}
      <button
        type="button"
        class="jump figures"
        aria-expanded={isFull}
        onClick={() => wantsFigures.set(!isFull)}
      >
        {isFull ? "Less" : "Figures"}
      </button>
    </>
  );
}

function Plain({ counsel, point }: { counsel: Counsel; point: string }) {
  const { aim, best, actions, bust_chance, why } = counsel;
  const [chance, of] = isChance(aim)
    ? [actions[best[0] ?? ""], aimName(aim, point).toLowerCase()]
    : [bust_chance, "to bust if you roll"];
  return (
    <>
      <div class="advice-head">
        <strong class="verdict" data-action={best.length > 1 ? "either" : best[0]}>
          {verdict(counsel, buttonName)}
        </strong>
        {chance && (
          <span class="one-number">
            <b>{roundChance(chance)}</b> {chance.estimate && "estimated "}
            {of}
          </span>
        )}
      </div>
      <p class="why">{why}</p>
    </>
  );
}
