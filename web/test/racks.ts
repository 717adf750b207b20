import { emptySlots, facesIn, stretches, WIDE } from "../src/rack/slots";

export const OKEY = "K2";

/** A rack from text, in which a dot is a gap and a slash ends a row of 16. */
export function rackOf(text, size = WIDE) {
  const slots = emptySlots(size);
  text.split("/").forEach((row, n) => {
    (row.match(/\S+/g) ?? []).forEach((face, column) => {
      const at = n * (size === WIDE ? 16 : 11) + column;
      if (face !== ".") slots[at] = { id: at + 1, face };
    });
  });
  return slots;
}

export const textsOf = (slots) => stretches(slots).map(({ pieces }) => facesIn(pieces).join(" "));
