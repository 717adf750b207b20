import { KeyRole } from "@okey101/client/v1/studio";
import { useEffect } from "preact/hooks";
import { Act, type Sent } from "./Act";
import { count } from "./format";
import { Facts, Field, Pending, Section, useCurrent } from "./parts";
import { studio, version } from "./session";
import { w } from "./words";

/** After a pause, an operator watches the running games count down. */
const REFRESH_MS = 5000;

export function Maintenance() {
  const { value, error } = useCurrent(() => studio.getMaintenance());
  useEffect(() => {
    const timer = setInterval(() => version.value++, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const status = value?.status;
  if (!status?.maintenance) return <Pending error={error} />;
  const { notice, newGamesPaused: paused, minClientVersion } = status.maintenance;
  const languages = [...new Set(["tr", "en", ...Object.keys(notice)])];
  const noticeIn = (language: string) => `${w("notice")} (${language})`;
  const setNotice = ({ common, field }: Sent) => {
    const texts = languages
      .map((language) => [language, field(`notice-${language}`).trim()])
      .filter(([, text]) => text);
    return studio.setMaintenance({ ...common, notice: { texts: Object.fromEntries(texts) } });
  };
  return (
    <Section title={w("maintenance")}>
      <Facts
        facts={[
          [w("newGames"), <span class={paused ? "tag bad" : "tag good"}>{w(paused ? "paused" : "allowed")}</span>],
          [w("runningGames"), count(status.runningGameCount)],
          [w("playersOnline"), count(status.onlineCount)],
          [w("lowestVersion"), minClientVersion || w("anyVersion")],
          ...Object.entries(notice).map(([language, text]): [string, string] => [noticeIn(language), text]),
        ]}
      />
      <div class="buttons">
        <Act
          needs={KeyRole.ADMIN}
          title={w(paused ? "resume" : "pause")}
          note={paused ? undefined : w("pauseNote")}
          send={({ common }) => studio.setMaintenance({ ...common, newGamesPaused: !paused })}
        />
        <Act
          needs={KeyRole.ADMIN}
          title={w("setNotice")}
          note={w("noticeNote")}
          send={setNotice}
          fields={languages.map((language) => (
            <Field key={language} label={noticeIn(language)}>
              <input name={`notice-${language}`} maxLength={500} defaultValue={notice[language]} />
            </Field>
          ))}
        />
        <Act
          needs={KeyRole.ADMIN}
          title={w("setVersion")}
          note={w("versionNote")}
          fields={
            <Field label={w("lowestVersion")}>
              <input name="version" defaultValue={minClientVersion} placeholder="1.4.0" />
            </Field>
          }
          send={({ common, field }) => studio.setMaintenance({ ...common, minClientVersion: field("version") })}
        />
      </div>
    </Section>
  );
}
