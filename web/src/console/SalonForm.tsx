import { create, equals } from "@bufbuild/protobuf";
import { type TableRules, TableRulesSchema } from "@okey101/client/v1/rules";
import { type SalonDefinition, SalonDefinitionSchema, type StudioSalon } from "@okey101/client/v1/salons";
import { useRef, useState } from "preact/hooks";
import { RuleFields } from "../lobby/RuleFields";
import { Toggle } from "../ui/Choice";
import { say, t, type Word } from "../words";
import { HOUSE_RULE_WORDS, type HouseRule } from "../words/houseRules";
import { ActDialog, type Sent } from "./Act";
import { Field } from "./parts";
import { Problem } from "./reasons";
import { studio } from "./session";
import { w } from "./words";

const SWITCHES = [
  "admission",
  "studioOnly",
  "bots",
  "substitutes",
  "privateTables",
  "ratedPrivateTables",
  "closed",
] as const;
const NEW_SALON = { bots: true, substitutes: true, privateTables: true, ratedPrivateTables: true };

function ruleName(rule: string): string {
  const houseRule = HOUSE_RULE_WORDS[rule as HouseRule];
  return houseRule ? say(houseRule[0]) : t(rule === "turnSeconds" ? "turnTime" : (rule as Word));
}

/** A new salon starts with the first salon's rules. */
export function SalonForm({ edited, all }: { edited?: StudioSalon; all: StudioSalon[] }) {
  const rules = (edited ?? all[0])?.salon?.defaultRules;
  const [salon, setSalon] = useState({ ...(edited?.definition ?? create(SalonDefinitionSchema, NEW_SALON)), rules });
  const checkedId = useRef("");
  const change = (changed: Partial<SalonDefinition>) => setSalon((now) => ({ ...now, ...changed }));
  const changeRules = (changed: Partial<TableRules>) =>
    salon.rules && change({ rules: { ...salon.rules, ...changed } });
  const number = (name: "minRating" | "maxRating" | "position") => (
    <Field label={w(name)}>
      <input
        type="number"
        min={-1e6}
        max={1e6}
        defaultValue={String(salon[name] ?? "")}
        onInput={({ currentTarget: { value } }) => change({ [name]: value ? Number(value) : undefined })}
      />
    </Field>
  );
  const lock = (name: string, on: boolean) =>
    change({ locked: [...salon.locked.filter((other) => other !== name), ...(on ? [name] : [])] });
  const fields = (
    <>
      {/* The request's id is renewed when the form's values change, so all of them must be in it. */}
      <input type="hidden" name="salon" value={JSON.stringify(salon)} />
      <div class="pair">
        <Field label={w("salonId")}>
          <input
            required
            disabled={Boolean(edited)}
            pattern="[A-Za-z0-9_\-]{1,64}"
            title={w("salonIdNote")}
            placeholder="gold-500"
            value={salon.id}
            onInput={(event) => change({ id: event.currentTarget.value })}
          />
        </Field>
        <Field label={t("name")}>
          <input maxLength={128} value={salon.name} onInput={(event) => change({ name: event.currentTarget.value })} />
        </Field>
      </div>
      <div class="pair">
        {number("minRating")}
        {number("maxRating")}
        {number("position")}
      </div>
      <div class="options toggles">
        {SWITCHES.map((name) => (
          <Toggle
            key={name}
            label={w(name)}
            note={name === "admission" || name === "closed" ? w(`${name}Note`) : undefined}
            value={Boolean(salon[name])}
            disabled={name === "admission" && Boolean(edited)}
            // A substitute in a game with stakes cannot win, but can decide who does.
            onChange={(on) => change({ [name]: on, ...(name === "admission" && { substitutes: !on }) })}
          />
        ))}
      </div>
      <h3>{w("defaultRules")}</h3>
      {salon.rules && <RuleFields rules={salon.rules} change={changeRules} />}
      <details class="house-rules" open={Boolean(edited?.definition?.locked.length)}>
        <summary>{w("lockedRules")}</summary>
        <div class="options toggles">
          {TableRulesSchema.fields.map(({ name, localName }) => (
            <Toggle
              key={name}
              label={ruleName(localName)}
              value={salon.locked.includes(name)}
              onChange={(on) => lock(name, on)}
            />
          ))}
        </div>
      </details>
    </>
  );
  const send = async ({ common }: Sent) => {
    // SetSalon replaces the whole salon, so a colleague's newer change would be lost. A repeat finds its own change.
    if (checkedId.current !== common.requestId) {
      const stored = (await studio.listStudioSalons()).salons.find((other) => other.salon?.id === salon.id)?.definition;
      const isAsShown = stored && edited?.definition && equals(SalonDefinitionSchema, stored, edited.definition);
      if (stored && !isAsShown) throw new Problem(w(edited ? "salonChanged" : "salonIdTaken"));
      checkedId.current = common.requestId;
    }
    return studio.setSalon({ ...common, salon: { ...salon, position: salon.position ?? 0 } });
  };
  return <ActDialog title={w(edited ? "saveSalon" : "createSalon")} kind="create" fields={fields} send={send} />;
}
