// A card as a picture, which is also what is printed, so that both look the same.
import type { CardFace } from "../../engine/answers";
import { download } from "../download";

// A playing card, 2.5 by 3.5 inches, at 300 dots to the inch.
const [WIDTH, HEIGHT, MARGIN] = [750, 1050, 56];
const [INK, FAINT, ACCENT] = ["#21232b", "#5d5f6b", "#4540c4"];

export function savePicture(title: string, card: CardFace, price: string) {
  drawn(title, card, price).toBlob((picture) => picture && download("pocket-card.png", "image/png", picture));
}

export function printCard(title: string, card: CardFace, price: string) {
  document.querySelector(".printed-card")?.remove();
  const canvas = Object.assign(drawn(title, card, price), { className: "printed-card" });
  document.body.append(canvas);
  addEventListener("afterprint", () => canvas.remove(), { once: true });
  print();
}

function drawn(title: string, { lines, small_print }: CardFace, price: string) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;

  /** Returns how far down it got. */
  function write(
    text: string,
    left: number,
    top: number,
    size: number,
    colour: string,
    font = "400 %px system-ui",
  ) {
    Object.assign(pen, {
      font: `${font.replace("%", String(size))}, sans-serif`,
      fillStyle: colour,
      textBaseline: "top",
    });
    const rows = [""];
    for (const word of text.split(" ")) {
      const longer = `${rows.at(-1)} ${word}`.trim();
      if (rows.at(-1) && pen.measureText(longer).width > WIDTH - MARGIN - left) rows.push(word);
      else rows[rows.length - 1] = longer;
    }
    for (const [place, row] of rows.entries()) pen.fillText(row, left, top + 1.25 * size * place);
    return top + 1.25 * size * rows.length;
  }

  // The type shrinks until it all fits.
  for (let size = 46, bottom = HEIGHT; bottom > HEIGHT - MARGIN - 30 && size > 14; size -= 2) {
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: ACCENT, lineWidth: 8 });
    pen.beginPath();
    pen.roundRect(4, 4, WIDTH - 8, HEIGHT - 8, 40);
    pen.fill();
    pen.stroke();
    bottom = write(title, MARGIN, MARGIN, Math.round(1.4 * size), ACCENT, "600 %px Fraunces");
    for (const [place, parts] of lines.entries()) {
      write(`${place + 1}`, MARGIN, bottom + 0.7 * size, size, ACCENT, "700 %px system-ui");
      bottom = write(parts.map(({ text }) => text).join(""), MARGIN + size, bottom + 0.7 * size, size, INK);
    }
    bottom = write(small_print, MARGIN, bottom + 0.7 * size, Math.round(0.7 * size), FAINT);
    bottom = write(price, MARGIN, bottom + 0.4 * size, Math.round(0.7 * size), INK, "700 %px system-ui");
  }
  write("pushluck", MARGIN, HEIGHT - MARGIN - 16, 26, FAINT, "600 %px Fraunces");
  return canvas;
}
