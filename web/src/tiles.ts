import { create } from "@bufbuild/protobuf";
import { type Tile, TileSchema } from "#v1/tiles";

/** A tile's printed face in the notation of the rules: `R7`, `K13`, or `F` for a false okey. */
export type Face = string;

export const FALSE_OKEY = "F";
/** In the order of the Colour enum, which counts from 1. */
export const COLOURS = ["R", "B", "Y", "K"] as const;

export function faceOf(tile: Tile): Face;
export function faceOf(tile: Tile | undefined): Face | undefined;
export function faceOf(tile: Tile | undefined): Face | undefined {
  return tile && (tile.falseOkey ? FALSE_OKEY : `${COLOURS[tile.colour - 1]}${tile.number}`);
}

export const facesOf = (tiles: readonly Tile[]): Face[] => tiles.map((tile) => faceOf(tile));

export function tileOf(face: Face): Tile {
  if (face === FALSE_OKEY) return create(TileSchema, { falseOkey: true });
  const colour = COLOURS.findIndex((letter) => face.startsWith(letter)) + 1;
  return create(TileSchema, { colour, number: Number(face.slice(1)) });
}

export const sameFaces = (some: readonly Face[], others: readonly Face[]): boolean =>
  some.toSorted().join() === others.toSorted().join();

export const byColour = (a: Tile, b: Tile): number => (a.colour || 5) - (b.colour || 5) || a.number - b.number;
export const byNumber = (a: Tile, b: Tile): number => (a.number || 14) - (b.number || 14) || a.colour - b.colour;

export function okeyOf({ colour, number }: Tile): Face {
  return `${COLOURS[colour - 1]}${(number % 13) + 1}`;
}
