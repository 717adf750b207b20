import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useEffect, useState } from "preact/hooks";
import type { Salon } from "#v1/lobby";
import { BotLevel } from "#v1/rules";
import { call, lobby } from "../api/transport";
import { links } from "../routes";
import { stored } from "../storage";
import { enterAndStart } from "../table/room";
import { Choice, Toggle } from "../ui/Choice";
import { useAnswer, useAttempt } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { TileRow } from "../ui/TileFace";
import { t } from "../words";
import { levelOptions } from "../words/names";
import { reasonText } from "../words/reasons";
import { CreateTable } from "./CreateTable";
import { TableList } from "./TableList";

const REFRESH_MS = 10_000;
const BOT_FILL_SECONDS = 20;
const ROUND_CHOICES = [1, 3, 5, 11];

const botLevel = stored("botLevel", BotLevel.NORMAL);
const botRounds = stored("botRounds", 3);
const botsMayFill = stored("botsMayFill", true);
const chosenSalon = stored("salon", "");

async function playBots(salonId: string | undefined): Promise<void> {
  const { table } = await call(lobby.createTable, { salonId, private: true, rules: { rounds: botRounds.value } });
  if (!table) return;
  try {
    for (let bots = 0; bots < 3; bots++) await call(lobby.addBot, { tableId: table.id, level: botLevel.value });
  } finally {
    enterAndStart(table.id);
  }
}

async function quickPlay(salon: Salon | undefined): Promise<void> {
  const botFillSeconds = botsMayFill.value && salon?.bots !== false ? BOT_FILL_SECONDS : undefined;
  const { table } = await call(lobby.quickPlay, { salonId: salon?.id, botFillSeconds });
  if (table) enterAndStart(table.id);
}

function admission({ minRating, maxRating, studioOnly }: Salon): string {
  if (studioOnly) return t("byOrganiser");
  if (minRating === undefined) return maxRating === undefined ? "" : `≤ ${maxRating}`;
  return maxRating === undefined ? `≥ ${minRating}` : `${minRating}–${maxRating}`;
}

function Salons({ salons, current }: { salons: Salon[]; current: Salon }) {
  return (
    <section class="salons" aria-label={t("salons")}>
      {salons.map((salon) => (
        <button
          type="button"
          key={salon.id}
          class="salon"
          aria-pressed={salon === current}
          onClick={() => (chosenSalon.value = salon.id)}
        >
          <b>
            {salon.name === "Main" ? t("mainSalon") : salon.name || salon.id}{" "}
            {admission(salon) && <span class="tag">{admission(salon)}</span>}
          </b>
          <small>
            {t("salonCounts", {
              players: salon.playerCount,
              tables: salon.waitingTableCount + salon.playingTableCount,
            })}
          </small>
        </button>
      ))}
    </section>
  );
}

export function Home() {
  const [creating, setCreating] = useState(false);
  const [tick, setTick] = useState(0);
  const [busy, run] = useAttempt();
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + Number(!document.hidden)), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const listed = useAnswer(() => call(lobby.listSalons, {}), [tick]);
  const { table, banEndTime } = useAnswer(() => call(lobby.getMySeat, {}), [tick]).value ?? {};
  const salons = listed.value?.salons ?? [];
  const chosen = salons.find(({ id }) => id === chosenSalon.value);
  const salon = chosen ?? salons.find(({ studioOnly }) => !studioOnly) ?? salons[0];

  return (
    <Page>
      {table && (
        <p class="banner">
          {t("youHaveASeat")}{" "}
          <a class="button primary" href={links.table(table.id)}>
            {t("backToTable")}
          </a>
        </p>
      )}
      {banEndTime && (
        <p class="banner">{reasonText("LEAVER_BANNED", { until: timestampDate(banEndTime).toISOString() })}</p>
      )}
      <section class="hero">
        <div class="welcome">
          <div class="showpiece" aria-hidden="true">
            <TileRow faces={["R11", "R12", "R13"]} />
            <TileRow faces={["B7", "Y7", "K7"]} />
            <TileRow faces={["F"]} />
          </div>
          <h1>{t("slogan")}</h1>
          <p>{t("subSlogan")}</p>
        </div>
        <div class="ways">
          <div class="way">
            <button type="button" class="primary large" disabled={busy} onClick={() => run(() => playBots(chosen?.id))}>
              <Icon name="bot" /> {t("playBots")}
            </button>
            <div class="buttons">
              <Choice
                label={t("botLevel")}
                value={botLevel.value}
                options={levelOptions()}
                onChange={(level) => (botLevel.value = level)}
              />
              <select
                aria-label={t("rounds")}
                value={botRounds.value}
                onChange={(event) => (botRounds.value = Number(event.currentTarget.value))}
              >
                {ROUND_CHOICES.map((n) => (
                  <option key={n} value={n}>
                    {t("roundCount", { n })}
                  </option>
                ))}
              </select>
            </div>
          </div>
          <div class="way">
            <div class="buttons even">
              <button type="button" class="large" disabled={busy} onClick={() => run(() => quickPlay(chosen))}>
                <Icon name="bolt" /> {t("quickPlay")}
              </button>
              <button type="button" class="large" disabled={busy || !salon} onClick={() => setCreating(true)}>
                <Icon name="plus" /> {t("createTable")}
              </button>
            </div>
            <Toggle
              label={t("botsMayFill", { n: BOT_FILL_SECONDS })}
              value={botsMayFill.value}
              onChange={(on) => (botsMayFill.value = on)}
            />
          </div>
        </div>
      </section>
      {salon ? (
        <>
          <Salons salons={salons} current={salon} />
          <TableList salonId={salon.id} />
        </>
      ) : (
        <Pending error={listed.error} />
      )}
      {creating && salon?.defaultRules && (
        <CreateTable salon={salon} defaults={salon.defaultRules} onClose={() => setCreating(false)} />
      )}
    </Page>
  );
}
