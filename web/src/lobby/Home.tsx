import type { MyState, Salon } from "@okey101/client/v1/lobby";
import { BotLevel } from "@okey101/client/v1/rules";
import { useEffect, useState } from "preact/hooks";
import { lobby } from "../client";
import { startGuide } from "../guide/guide";
import { myState } from "../me/state";
import { stored } from "../storage";
import { Action } from "../ui/Action";
import { Choice } from "../ui/Choice";
import { classes } from "../ui/classes";
import { useAnswer } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { PublicFields } from "../ui/PublicFields";
import { TileRow } from "../ui/TileFace";
import { t } from "../words";
import { levelOptions, salonName } from "../words/names";
import { reasonText } from "../words/reasons";
import { BotFill } from "./BotFill";
import { CreateTable } from "./CreateTable";
import { barrier, isLocked, salonForBots, usualSalon } from "./salons";
import { TableList } from "./TableList";
import { chosenSalon, openTable, quickPlay } from "./ways";

const REFRESH_MS = 10_000;
const ROUND_CHOICES = [1, 3, 5, 11];

const botLevel = stored("botLevel", BotLevel.NORMAL);
const botRounds = stored("botRounds", 3);

/** The player can begin no game now. A banner says why. */
const isStopped = (state: MyState) => Boolean(state.banEndTime || state.maintenance?.newGamesPaused);

function AgainstBots({ salon, disabled }: { salon: Salon; disabled: boolean }) {
  const lockedRounds = isLocked(salon, "rounds") ? salon.defaultRules?.rounds : undefined;
  const rounds = lockedRounds ?? botRounds.value;
  const play = () =>
    openTable({ salonId: salon.id, private: salon.privateTables, rules: { rounds } }, Array(3).fill(botLevel.value));
  return (
    <div class="way">
      <Action class="primary large" disabled={disabled} run={play}>
        <Icon name="bot" /> {t("playBots")}
      </Action>
      <div class="buttons">
        <Choice
          label={t("botLevel")}
          value={botLevel.value}
          options={levelOptions()}
          onChange={(level) => (botLevel.value = level)}
        />
        <select
          aria-label={t("rounds")}
          value={rounds}
          disabled={lockedRounds !== undefined}
          onChange={(event) => (botRounds.value = Number(event.currentTarget.value))}
        >
          {(lockedRounds ? [lockedRounds] : ROUND_CHOICES).map((n) => (
            <option key={n} value={n}>
              {t("roundCount", { n })}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

function Ways({ salons, salon, state }: { salons: Salon[]; salon: Salon; state: MyState }) {
  const [creating, setCreating] = useState(false);
  const [forBots, barred] = [salonForBots(salons, salon, state), barrier(salon, state)];
  const stopped = isStopped(state);
  const closed = stopped || barred !== undefined;
  return (
    <div class="ways">
      {forBots && <AgainstBots salon={forBots} disabled={stopped} />}
      <div class="way">
        <div class="buttons even">
          <Action class="large" disabled={closed} run={() => quickPlay(salon)}>
            <Icon name="bolt" /> {t("quickPlay")}
          </Action>
          <button type="button" class="large" disabled={closed} onClick={() => setCreating(true)}>
            <Icon name="plus" /> {t("createTable")}
          </button>
        </div>
        {barred && (
          <p class="barred" role="status">
            <b>{salonName(salon)}:</b> {reasonText(barred, { have: String(state.rating) })}
          </p>
        )}
        {!barred && <BotFill salon={salon} />}
      </div>
      {creating && salon.defaultRules && (
        <CreateTable salon={salon} defaults={salon.defaultRules} onClose={() => setCreating(false)} />
      )}
    </div>
  );
}

function conditions({ minRating, maxRating, studioOnly, admission }: Salon): string[] {
  if (studioOnly) return [t("byOrganiser")];
  const from = maxRating === undefined ? `≥ ${minRating}` : `${minRating}–${maxRating}`;
  const band = minRating !== undefined ? from : maxRating !== undefined && `≤ ${maxRating}`;
  return [band, admission && t("withBuyIn")].filter((each) => each !== false);
}

function SalonButton(props: { salon: Salon; state: MyState; shown: boolean; onClick: () => void }) {
  const { salon, state, shown, onClick } = props;
  const tables = salon.waitingTableCount + salon.playingTableCount;
  return (
    <button
      type="button"
      class={classes("salon", { closed: barrier(salon, state) })}
      aria-pressed={shown}
      onClick={onClick}
    >
      <b class="tags">
        {salonName(salon)}
        {conditions(salon).map((text) => (
          <span key={text} class="tag">
            {text}
          </span>
        ))}
      </b>
      <PublicFields fields={salon.publicFields} />
      <small>{t("salonCounts", { players: salon.playerCount, tables })}</small>
    </button>
  );
}

export function Home() {
  const [tick, setTick] = useState(0);
  const [pickedId, setPickedId] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + Number(!document.hidden)), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const listed = useAnswer(() => lobby.listSalons(), [tick]);
  const status = useAnswer(() => lobby.getServerStatus(), [tick]).value?.status;
  const [salons, state] = [listed.value?.salons ?? [], myState.value];
  const salon = state && (salons.find(({ id }) => id === pickedId) ?? usualSalon(salons, chosenSalon.value, state));
  const forGuide = state && salon && !isStopped(state) && salonForBots(salons, salon, state);
  const pick = (id: string) => {
    setPickedId(id);
    chosenSalon.value = id;
  };

  return (
    <Page>
      <section class="hero">
        <div class="welcome">
          <div class="showpiece" aria-hidden="true">
            <TileRow faces={["R11", "R12", "R13"]} />
            <TileRow faces={["B7", "Y7", "K7"]} />
            <TileRow faces={["F"]} />
          </div>
          <h1>{t("slogan")}</h1>
          <p>{t("subSlogan")}</p>
          {forGuide && (
            <Action class="learn" run={() => startGuide(forGuide)}>
              <Icon name="help" /> {t("learnToPlay")}
            </Action>
          )}
        </div>
        {state && salon ? <Ways salons={salons} salon={salon} state={state} /> : <Pending error={listed.error} />}
      </section>
      {state && salon && (
        <>
          <section class="salons" aria-label={t("salons")}>
            {salons.map((each) => (
              <SalonButton
                key={each.id}
                salon={each}
                state={state}
                shown={each === salon}
                onClick={() => pick(each.id)}
              />
            ))}
            {status && <small>{t("onlineCounts", { online: status.onlineCount, playing: status.playingCount })}</small>}
          </section>
          <TableList salon={salon} />
        </>
      )}
    </Page>
  );
}
