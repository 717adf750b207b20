import { t } from "../words";
import { useAnswer } from "./hooks";

const aboutServer = async (): Promise<{ testMode: boolean }> => (await fetch("server.json")).json();

export function TestModeBanner() {
  const { value } = useAnswer(aboutServer, []);
  return value?.testMode ? (
    <p class="test-mode" role="note">
      {t("testMode")}
    </p>
  ) : null;
}
