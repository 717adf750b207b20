import type { Table } from "@okey101/client/v1/lobby";
import { ChatMode, Escalation } from "@okey101/client/v1/rules";
import { t } from "../words";
import { turnTime } from "../words/names";

export function RuleTags({ table }: { table: Pick<Table, "rules" | "rated"> & { private?: boolean } }) {
  const { rules } = table;
  if (!rules) return null;
  const tags = [
    t("roundCount", { n: rules.rounds ?? 0 }),
    t(rules.partners ? "partners" : "solo"),
    rules.escalation === Escalation.FIRST && t("escalating"),
    rules.escalation === Escalation.EVERY && t("escalatingAlways"),
    rules.collectFine && t("collectFine"),
    t(rules.assisted ? "assisted" : "unassisted"),
    turnTime(rules.turnSeconds ?? 0),
    rules.chat === ChatMode.PHRASES && t("phrasesOnly"),
    rules.chat === ChatMode.OFF && t("noChat"),
    !rules.spectators && t("noSpectators"),
    !table.rated && t("unrated"),
    table.private && t("private"),
  ];
  return (
    <span class="tags rules">
      {tags.map(
        (tag) =>
          tag && (
            <span key={tag} class="tag">
              {tag}
            </span>
          ),
      )}
    </span>
  );
}
