import type { GameView } from "@okey101/client/v1/game";
import { ChatMode } from "@okey101/client/v1/rules";
import { me } from "../me/session";
import { Icon, IconButton } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { t } from "../words";
import { soundOn } from "./sounds";

interface Props {
  view: GameView;
  unread: number;
  open: (panel: "scores" | "leave" | "help" | "register" | "chat") => void;
}

export function Toolbar({ view, unread, open }: Props) {
  return (
    <>
      <div class="toolbar at-left">
        <IconButton icon="leave" label={t("leave")} onClick={() => open("leave")} />
        <button type="button" class="round-count" onClick={() => open("scores")} title={t("scoreSheet")}>
          <Icon name="sheet" /> {t("roundOf", { n: view.roundNumber, of: view.rules?.rounds ?? 0 })}
        </button>
        {view.seat !== undefined && me.value?.guest && (
          <IconButton icon="person" label={t("registerOrMove")} onClick={() => open("register")} />
        )}
      </div>
      <div class="toolbar at-right">
        {view.seat !== undefined && view.rules?.chat !== ChatMode.OFF && (
          <IconButton icon="chat" label={t("chat")} count={unread} onClick={() => open("chat")} />
        )}
        <IconButton
          icon={soundOn.value ? "sound" : "muted"}
          label={t(soundOn.value ? "soundOff" : "soundOn")}
          onClick={() => (soundOn.value = !soundOn.value)}
        />
        <IconButton icon="help" label={t("help")} onClick={() => open("help")} />
        <LanguageSwitch />
      </div>
    </>
  );
}
