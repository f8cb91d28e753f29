// Finding room for a label: inside the picture, and clear of every other label and ship.

const INSET = 4;
const GAP = 2;
const LINE = 15;
const FONTS = {
  key: "600 13px Title, Text, sans-serif",
  bold: "600 13px Text, sans-serif",
  plain: "13px Text, sans-serif",
};
const ruler = document.createElement("canvas").getContext("2d");

/** Each line is a list of spans, and each span `[words, font]`. */
export function sizeOf(lines) {
  const widthOf = ([words, font]) => Object.assign(ruler, { font: FONTS[font] }).measureText(words).width;
  const widths = lines.map((spans) => spans.reduce((sum, span) => sum + widthOf(span), 0));
  return [Math.ceil(Math.max(...widths)) + 2, lines.length * LINE];
}

/** How far each line's middle is below the label's. */
export function lineOffset(line, lines) {
  return (line - (lines - 1) / 2) * LINE;
}

export class Room {
  #taken = [];

  constructor(size) {
    this.size = size;
  }

  take(middle, size) {
    this.#taken.push({ middle, size });
  }

  /** Takes the first of the spots at which a box of this size has room, and returns it. */
  claim(size, spots) {
    const spot = spots.find((middle) => this.#holds(middle, size) && this.#isFree(middle, size));
    if (spot) this.take(spot, size);
    return spot;
  }

  #holds(middle, size) {
    return middle.every((at, axis) => at - size[axis] / 2 >= INSET && at + size[axis] / 2 <= this.size[axis] - INSET);
  }

  #isFree(middle, size) {
    const apart = (other, axis) =>
      Math.abs(other.middle[axis] - middle[axis]) >= (other.size[axis] + size[axis]) / 2 + GAP;
    return this.#taken.every((other) => apart(other, 0) || apart(other, 1));
  }
}
