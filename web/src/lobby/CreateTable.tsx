import { useState } from "preact/hooks";
import type { Salon } from "#v1/lobby";
import { ChatMode, Escalation, type TableRules } from "#v1/rules";
import { call, lobby } from "../api/transport";
import { go, links } from "../routes";
import { Choice, Toggle } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { useAttempt } from "../ui/hooks";
import { say, t, type Word } from "../words";
import { HOUSE_RULE_WORDS, HOUSE_RULES } from "../words/houseRules";

function Slider(props: {
  label: string;
  text: string;
  min: number;
  max: number;
  value?: number;
  onChange: (value: number) => void;
}) {
  const { label, text, onChange, ...range } = props;
  return (
    <label class="field">
      <span>
        {label} <b>{text}</b>
      </span>
      <input type="range" {...range} onInput={(event) => onChange(event.currentTarget.valueAsNumber)} />
    </label>
  );
}

/** Oyun Kur. */
export function CreateTable({ salon, defaults, onClose }: { salon: Salon; defaults: TableRules; onClose: () => void }) {
  const [rules, setRules] = useState(defaults);
  const [isPrivate, setPrivate] = useState(false);
  const [holdOppositeSeat, setHold] = useState(false);
  const [busy, run] = useAttempt();
  const change = (changed: Partial<TableRules>) => setRules((now) => ({ ...now, ...changed }));
  const toggle = (rule: "partners" | "collectFine" | "assisted" | "spectators", note: Word) => (
    <Toggle label={t(rule)} note={t(note)} value={rules[rule] ?? false} onChange={(on) => change({ [rule]: on })} />
  );
  const create = async () => {
    const { table } = await call(lobby.createTable, { salonId: salon.id, rules, private: isPrivate, holdOppositeSeat });
    if (table) go(links.table(table.id));
  };
  const footer = (
    <button type="button" class="primary" disabled={busy} onClick={() => run(create)}>
      {t("openTable")}
    </button>
  );
  return (
    <Dialog title={t("createTable")} kind="create" onClose={onClose} footer={footer}>
      <div class="options">
        <Slider
          label={t("rounds")}
          text={String(rules.rounds)}
          min={1}
          max={21}
          value={rules.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        <Slider
          label={t("turnTime")}
          text={t("seconds", { n: rules.turnSeconds ?? 0 })}
          min={10}
          max={120}
          value={rules.turnSeconds}
          onChange={(turnSeconds) => change({ turnSeconds })}
        />
        <div class="field">
          <span>{t("escalation")}</span>
          <Choice
            label={t("escalation")}
            value={rules.escalation}
            onChange={(escalation) => change({ escalation })}
            options={[
              [Escalation.NONE, t("escalationNone")],
              [Escalation.FIRST, t("escalationFirst")],
              [Escalation.EVERY, t("escalationEvery")],
            ]}
          />
        </div>
        <div class="field">
          <span>{t("chat")}</span>
          <Choice
            label={t("chat")}
            value={rules.chat}
            onChange={(chat) => change({ chat })}
            options={[
              [ChatMode.FREE, t("chatFree")],
              [ChatMode.PHRASES, t("chatPhrases")],
              [ChatMode.OFF, t("chatOff")],
            ]}
          />
        </div>
      </div>
      <div class="options toggles">
        {toggle("partners", "partnersNote")}
        {toggle("assisted", "assistedNote")}
        {toggle("collectFine", "collectFineNote")}
        {toggle("spectators", "spectatorsNote")}
        <Toggle label={t("private")} note={t("privateNote")} value={isPrivate} onChange={setPrivate} />
        <Toggle label={t("holdSeat")} note={t("holdSeatNote")} value={holdOppositeSeat} onChange={setHold} />
      </div>
      <details class="house-rules" open={HOUSE_RULES.some((rule) => defaults[rule])}>
        <summary>{t("houseRules")}</summary>
        <div class="options toggles">
          {HOUSE_RULES.map((rule) => (
            <Toggle
              key={rule}
              label={say(HOUSE_RULE_WORDS[rule][0])}
              note={say(HOUSE_RULE_WORDS[rule][1])}
              value={rules[rule] ?? false}
              onChange={(on) => change({ [rule]: on })}
            />
          ))}
        </div>
      </details>
    </Dialog>
  );
}
