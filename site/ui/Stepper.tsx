import "./stepper.css";

interface Props {
  label: string;
  value: number;
  allows(value: number): boolean;
  onChange(value: number): void;
}

export function Stepper({ label, value, allows, onChange }: Props) {
  const step = (by: number, sign: string, word: string) => (
    <button
      type="button"
      aria-label={`${word} ${label}`}
      aria-disabled={!allows(value + by)}
      onClick={() => allows(value + by) && onChange(value + by)}
    >
      {sign}
    </button>
  );
  return (
    <span class="stepper">
      {step(-1, "−", "Fewer")}
      <output aria-label={label}>{value}</output>
      {step(1, "+", "More")}
    </span>
  );
}
