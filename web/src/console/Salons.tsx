import type { StudioSalon } from "@okey101/client/v1/salons";
import { KeyRole } from "@okey101/client/v1/studio";
import { RuleTags } from "../lobby/RuleTags";
import { PublicFields } from "../ui/PublicFields";
import { t } from "../words";
import { Act, Opens } from "./Act";
import { count } from "./format";
import { Field, Pending, Rows, Section, useCurrent } from "./parts";
import { SalonForm } from "./SalonForm";
import { studio } from "./session";
import { w } from "./words";

function About({ salon: { definition, salon, fromSettings } }: { salon: StudioSalon }) {
  const { minRating, maxRating } = definition ?? {};
  return (
    <div class="stack tight">
      <span class="tags">
        {definition?.closed && <span class="tag bad">{w("closed")}</span>}
        {salon?.admission && <span class="tag team-1">{w("staked")}</span>}
        {salon?.studioOnly && <span class="tag team-0">{w("studioOnly")}</span>}
        {(minRating ?? maxRating) !== undefined && (
          <span class="tag team-0">{`${t("rating")} ${minRating ?? ""}–${maxRating ?? ""}`}</span>
        )}
        {fromSettings && <span class="tag bot">{w("fromSettings")}</span>}
      </span>
      <RuleTags table={{ rules: salon?.defaultRules, rated: Boolean(salon?.defaultRules?.rated) }} />
      <PublicFields fields={salon?.publicFields} />
    </div>
  );
}

function Changes({ salon, all }: { salon: StudioSalon; all: StudioSalon[] }) {
  const fields = (
    <div class="pair">
      <Field label={w("fieldName")}>
        <input name="name" required placeholder="stake" autofocus />
      </Field>
      <Field label={w("fieldValue")}>
        <input name="value" placeholder="500" />
      </Field>
    </div>
  );
  return (
    <span class="buttons">
      {!salon.fromSettings && (
        <Opens class="small" needs={KeyRole.ADMIN} label={w("editSalon")}>
          <SalonForm edited={salon} all={all} />
        </Opens>
      )}
      <Act
        class="small"
        needs={KeyRole.ADMIN}
        title={w("setField")}
        target={salon.salon?.name || salon.salon?.id}
        note={w("setFieldNote")}
        fields={fields}
        send={({ common, field }) =>
          studio.setSalonFields({ ...common, salonId: salon.salon?.id, fields: { [field("name")]: field("value") } })
        }
      />
    </span>
  );
}

export function Salons() {
  const { value, error } = useCurrent(() => studio.listStudioSalons());
  if (!value) return <Pending error={error} />;
  const all = value.salons;
  return (
    <Section
      title={w("salons")}
      note={w("salonsNote")}
      tools={
        <Opens class="primary" needs={KeyRole.ADMIN} label={w("newSalon")}>
          <SalonForm all={all} />
        </Opens>
      }
    >
      <Rows
        items={all}
        columns={[
          [
            t("salon"),
            ({ salon }) => (
              <>
                <b>
                  <bdi>{salon?.name}</bdi>
                </b>{" "}
                <small class="below">
                  <code>{salon?.id}</code>
                </small>
              </>
            ),
          ],
          ["", (salon) => <About salon={salon} />],
          [w("players"), ({ salon }) => count(salon?.playerCount ?? 0), "number"],
          [w("runningGames"), ({ salon }) => count(salon?.playingTableCount ?? 0), "number"],
          ["", (salon) => <Changes salon={salon} all={all} />],
        ]}
      />
    </Section>
  );
}
