import { ChatMode, Escalation, type TableRules } from "@okey101/client/v1/rules";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Choice, Toggle } from "../ui/Choice";
import { say, t, type Word } from "../words";
import { HOUSE_RULE_WORDS, HOUSE_RULES } from "../words/houseRules";
import { turnTime } from "../words/names";

export const LONGEST_TURN_SECONDS = 120;
export const TEACHING_TURN_SECONDS = 600;

function Slider(props: {
  label: string;
  text: string;
  min: number;
  max: number;
  step?: number;
  value?: number;
  disabled: boolean;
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

interface Props {
  rules: TableRules;
  change: (changed: Partial<TableRules>) => void;
  isLocked?: (rule: keyof TableRules) => boolean;
  /** The table cannot be rated, whatever the rules say. */
  unratedHere?: boolean;
  /** The table is private and unrated, so it may have long turns for teaching. */
  mayTeach?: boolean;
  /** More toggles. */
  children?: ComponentChildren;
}

/** The controls for all of a table's rules. */
export function RuleFields({ rules, change, isLocked, unratedHere, mayTeach, children }: Props) {
  const beganWithHouseRules = useMemo(() => HOUSE_RULES.some((rule) => rules[rule]), []);
  /** A control's label, and whether the salon keeps its rule from being changed. */
  const about = (rule: keyof TableRules, name: string) => {
    const disabled = isLocked?.(rule) ?? false;
    return { disabled, label: disabled ? `${name} (${t("locked")})` : name };
  };
  const toggle = (rule: "partners" | "collectFine" | "assisted" | "spectators", note: Word) => (
    <Toggle
      {...about(rule, t(rule))}
      note={t(note)}
      value={rules[rule] ?? false}
      onChange={(on) => change({ [rule]: on })}
    />
  );
  const [escalation, chat, rated] = [
    about("escalation", t("escalation")),
    about("chat", t("chat")),
    about("rated", t("rated")),
  ];
  return (
    <>
      <div class="options">
        <Slider
          {...about("rounds", t("rounds"))}
          text={String(rules.rounds)}
          min={1}
          max={21}
          value={rules.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        <Slider
          {...about("turnSeconds", t("turnTime"))}
          text={turnTime(rules.turnSeconds ?? 0)}
          min={10}
          max={mayTeach ? TEACHING_TURN_SECONDS : LONGEST_TURN_SECONDS}
          step={mayTeach ? 10 : 1}
          value={rules.turnSeconds}
          onChange={(turnSeconds) => change({ turnSeconds })}
        />
        <div class="field">
          <span>{escalation.label}</span>
          <Choice
            {...escalation}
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
          <span>{chat.label}</span>
          <Choice
            {...chat}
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
        <Toggle
          label={rated.label}
          disabled={rated.disabled || unratedHere}
          note={t(unratedHere ? "privateIsUnrated" : "ratedNote")}
          value={Boolean(rules.rated) && !unratedHere}
          onChange={(on) => change({ rated: on })}
        />
        {children}
      </div>
      <details class="house-rules" open={beganWithHouseRules}>
        <summary>{t("houseRules")}</summary>
        <div class="options toggles">
          {HOUSE_RULES.map((rule) => (
            <Toggle
              key={rule}
              {...about(rule, say(HOUSE_RULE_WORDS[rule][0]))}
              note={say(HOUSE_RULE_WORDS[rule][1])}
              value={rules[rule] ?? false}
              onChange={(on) => change({ [rule]: on })}
            />
          ))}
        </div>
      </details>
    </>
  );
}
