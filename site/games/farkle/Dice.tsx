import { NumberDie } from "../../ui/Die";

/** With its letter and a colour, where the dice are unlike. A face of 0 has not landed. */
export function Die({ face, letter = "" }: { face: number; letter?: string }) {
  return (
    <span class="lettered" data-letter={letter}>
      {face ? <NumberDie face={String(face)} /> : <span class="die die-room" />}
      {letter && <i>{letter}</i>}
    </span>
  );
}

export function Faces({ faces }: { faces: Iterable<string> }) {
  return (
    <span class="dice" aria-hidden="true">
      {[...faces].map((face) => (
        <NumberDie face={face} />
      ))}
    </span>
  );
}
