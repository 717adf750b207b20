import { language, switchLanguage } from "../words";

export function LanguageSwitch() {
  const other = language() === "tr" ? "English" : "Türkçe";
  return (
    <button type="button" class="round" aria-label={other} title={other} onClick={switchLanguage}>
      {language() === "tr" ? "EN" : "TR"}
    </button>
  );
}
