import type { Table, TableSeat } from "#v1/lobby";

export const opposite = (seat: number): number => (seat + 2) % 4;
export const isVacant = (chair?: TableSeat): boolean => chair !== undefined && !chair.player && !chair.botLevel;
export const botCount = ({ seats }: Table): number => seats.filter(({ botLevel }) => botLevel).length;
