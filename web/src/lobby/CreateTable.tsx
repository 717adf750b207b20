import type { Salon } from "@okey101/client/v1/lobby";
import type { TableRules } from "@okey101/client/v1/rules";
import { useState } from "preact/hooks";
import { Action } from "../ui/Action";
import { Toggle } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";
import { LONGEST_TURN_SECONDS, RuleFields } from "./RuleFields";
import { isLocked } from "./salons";
import { openTable } from "./ways";

/** Oyun Kur. */
export function CreateTable({ salon, defaults, onClose }: { salon: Salon; defaults: TableRules; onClose: () => void }) {
  const [chosen, setRules] = useState(defaults);
  const [isPrivate, setPrivate] = useState(false);
  const [holdOppositeSeat, setHold] = useState(false);
  const change = (changed: Partial<TableRules>) => setRules((now) => ({ ...now, ...changed }));
  const unratedHere = isPrivate && !salon.ratedPrivateTables;
  const mayTeach = isPrivate && (unratedHere || !chosen.rated);
  const rules = mayTeach ? chosen : { ...chosen, turnSeconds: Math.min(chosen.turnSeconds ?? 0, LONGEST_TURN_SECONDS) };
  const create = () => {
    const wanted = { ...rules, rated: unratedHere ? undefined : rules.rated };
    return openTable({
      salonId: salon.id,
      rules: wanted,
      private: isPrivate,
      holdOppositeSeat: holdOppositeSeat && rules.partners,
    });
  };
  const footer = (
    <Action class="primary" run={create}>
      {t("openTable")}
    </Action>
  );
  return (
    <Dialog title={t("createTable")} kind="create" onClose={onClose} footer={footer}>
      <RuleFields
        rules={rules}
        change={change}
        isLocked={(rule) => isLocked(salon, rule)}
        unratedHere={unratedHere}
        mayTeach={mayTeach}
      >
        {salon.privateTables && (
          <Toggle label={t("private")} note={t("privateNote")} value={isPrivate} onChange={setPrivate} />
        )}
        {rules.partners && (
          <Toggle label={t("holdSeat")} note={t("holdSeatNote")} value={holdOppositeSeat} onChange={setHold} />
        )}
      </RuleFields>
    </Dialog>
  );
}
