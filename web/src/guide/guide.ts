/** The guided round: a real game of one round against easy bots, with lessons as things come up. */
import type { GameView } from "@okey101/client/v1/game";
import type { Salon } from "@okey101/client/v1/lobby";
import { BotLevel, Escalation } from "@okey101/client/v1/rules";
import { useEffect, useRef } from "preact/hooks";
import type { Controls } from "../game/controls";
import { LONGEST_TURN_SECONDS, TEACHING_TURN_SECONDS } from "../lobby/RuleFields";
import { isLocked } from "../lobby/salons";
import { openTable } from "../lobby/ways";
import { stored } from "../storage";
import { HOUSE_RULES } from "../words/houseRules";
import type { LessonName } from "../words/lessons";
import { type Lesson, lessons } from "./lessons";

/** The table of the guided round, and the lessons that the player has done. It outlives a reload. */
const guide = stored<{ tableId: string; done: LessonName[] } | null>("guide", null);

export async function startGuide(salon: Salon): Promise<void> {
  const isUnrated = !salon.ratedPrivateTables || !salon.defaultRules?.rated || !isLocked(salon, "rated");
  const turnSeconds = salon.privateTables && isUnrated ? TEACHING_TURN_SECONDS : LONGEST_TURN_SECONDS;
  // The lessons teach the plain rules, whatever the salon's defaults are.
  const plain = Object.fromEntries([...HOUSE_RULES, "partners", "collectFine", "rated"].map((rule) => [rule, false]));
  const wished = { ...plain, escalation: Escalation.NONE, rounds: 1, assisted: true, turnSeconds };
  const rules = Object.fromEntries(Object.entries(wished).filter(([rule]) => !isLocked(salon, rule)));
  const table = await openTable(
    { salonId: salon.id, private: salon.privateTables, rules },
    Array(3).fill(BotLevel.EASY),
  );
  guide.value = { tableId: table.id, done: [] };
}

export function endGuide(): void {
  guide.value = null;
}

export function finishLesson(name: LessonName): void {
  const now = guide.peek();
  if (name === "score") endGuide();
  else if (now && !now.done.includes(name)) guide.value = { ...now, done: [...now.done, name] };
}

/** The lesson to show now, if this is the guided round. */
export function useLesson(view: GameView, controls: Controls): Lesson | undefined {
  const { tableId, done = [] } = guide.value ?? {};
  const all = tableId === view.tableId && view.seat !== undefined && view.round ? lessons(view, controls) : [];
  const lesson = all.find(({ name, isDue }) => isDue && !done.includes(name));
  const shown = useRef<Lesson>();
  useEffect(() => {
    const before = shown.current;
    if (before?.isTask && !all.some(({ name, isDue }) => name === before.name && isDue)) finishLesson(before.name);
    shown.current = lesson;
  });
  return lesson;
}
