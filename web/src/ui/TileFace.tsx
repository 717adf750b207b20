import { FALSE_OKEY, type Face } from "../tiles";
import { t } from "../words";
import { tileName } from "../words/names";
import { classes } from "./classes";

/** Each colour has a shape of its own under the number, and an okey has a star instead. No face shows the back. */
export function TileFace({ face, okey }: { face?: Face; okey?: Face }) {
  if (face === undefined) return <span class="tile back" />;
  const wild = face === okey;
  return (
    <span
      class={classes(`tile colour-${face[0]}`, { wild })}
      role="img"
      aria-label={wild ? `${tileName(face)} (${t("okey")})` : tileName(face)}
      data-face={face}
    >
      {face !== FALSE_OKEY && <b>{face.slice(1)}</b>}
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
