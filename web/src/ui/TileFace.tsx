import { FALSE_OKEY, type Face } from "../tiles";
import { t } from "../words";
import { tileName } from "../words/names";
import { classes } from "./classes";

/**
 * Each colour has a shape of its own under the number. An okey has a star instead, and a false okey a clover, under the
 * face that it plays as. No face shows the back.
 */
export function TileFace({ face, okey }: { face?: Face; okey?: Face }) {
  if (face === undefined) return <span class="tile back" />;
  const [wild, standsIn] = [face === okey, face === FALSE_OKEY && okey];
  const shown = standsIn || face;
  const note = wild ? t("okey") : standsIn && tileName(standsIn);
  return (
    <span
      class={classes(`tile colour-${shown[0]}`, { wild, "stands-in": standsIn })}
      role="img"
      aria-label={note ? `${tileName(face)} (${note})` : tileName(face)}
      data-face={face}
    >
      {shown !== FALSE_OKEY && <b>{shown.slice(1)}</b>}
      <i />
    </span>
  );
}

export function TileRow({ faces, okey }: { faces: Face[]; okey?: Face }) {
  return (
    <span class="tile-row">
      {faces.map((face, at) => (
        <TileFace key={at} face={face} okey={okey} />
      ))}
    </span>
  );
}
