import { type Key, KeyRole } from "@okey101/client/v1/studio";
import { t } from "../words";
import { Act, type Sent } from "./Act";
import { when } from "./format";
import { Field, Paged, Rows, Secret, Section } from "./parts";
import { link } from "./routes";
import { studio } from "./session";
import { w } from "./words";

const ROLES = new Map([
  [KeyRole.VIEWER, "viewer"],
  [KeyRole.SUPPORT, "support"],
  [KeyRole.ADMIN, "admin"],
] as const);

export const roleName = (role?: KeyRole): string => w(ROLES.get(role || KeyRole.VIEWER) ?? "viewer");

async function create({ common, field }: Sent) {
  const { secret } = await studio.createKey({ ...common, name: field("name"), role: Number(field("role")) });
  return { result: <Secret label={w("key")} value={secret} note={w("secretOnce")} /> };
}

function Standing({ item: { id, name, revokeTime } }: { item: Key }) {
  if (revokeTime) return <small>{w("revokedOn", { time: when(revokeTime) })}</small>;
  return (
    <Act
      class="small"
      needs={KeyRole.ADMIN}
      title={w("revoke")}
      target={name}
      note={w("revokeNote")}
      final
      send={({ common }) => studio.revokeKey({ ...common, keyId: id })}
    />
  );
}

export function Keys() {
  const fields = (
    <>
      <Field label={t("name")} note={w("keyNameNote")}>
        <input name="name" required maxLength={64} autocomplete="off" autofocus />
      </Field>
      {[...ROLES].map(([role, word]) => (
        <label key={role} class="toggle">
          <input type="radio" name="role" value={role} required />
          <span>
            {w(word)} <small>{w(`${word}Note`)}</small>
          </span>
        </label>
      ))}
    </>
  );
  return (
    <Section
      title={w("keys")}
      note={w("keysNote")}
      tools={<Act class="primary" needs={KeyRole.ADMIN} title={w("createKey")} fields={fields} send={create} />}
    >
      <Paged ask={(pageToken) => studio.listKeys({ pageSize: 100, pageToken })}>
        {(pages) => (
          <Rows
            items={pages.flatMap((page) => page.keys)}
            columns={[
              [
                t("name"),
                ({ name }) => (
                  <a href={link("audit", name)}>
                    <bdi>{name}</bdi>
                  </a>
                ),
              ],
              [w("role"), ({ role }) => roleName(role)],
              [w("created"), ({ createTime }) => when(createTime), "time"],
              ["", (key) => <Standing item={key} />, "number"],
            ]}
          />
        )}
      </Paged>
    </Section>
  );
}
