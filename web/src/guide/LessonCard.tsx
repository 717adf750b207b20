import type { Face } from "../tiles";
import { TileRow } from "../ui/TileFace";
import { say, t } from "../words";
import { LESSON_WORDS } from "../words/lessons";
import { endGuide, finishLesson } from "./guide";
import type { Lesson } from "./lessons";

/** It lies over the board and is not modal, so the player can do what it asks. */
export function LessonCard({ lesson: { name, examples }, okey }: { lesson: Lesson; okey?: Face }) {
  const [title, text] = LESSON_WORDS[name];
  return (
    <aside class="lesson" aria-label={t("guide")} aria-live="polite">
      <div class="lesson-text" key={name}>
        {examples && (
          <span class="melds-row">
            {examples.map((faces) => (
              <TileRow key={faces.join()} faces={faces} okey={okey} />
            ))}
          </span>
        )}
        <h3>{say(title)}</h3>
        <p>{say(text)}</p>
      </div>
      <footer>
        <button type="button" class="link" onClick={endGuide}>
          {t("skipGuide")}
        </button>
        <button type="button" class="primary small" onClick={() => finishLesson(name)}>
          {t("gotIt")}
        </button>
      </footer>
    </aside>
  );
}
