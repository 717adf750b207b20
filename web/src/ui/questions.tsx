import { signal } from "@preact/signals";
import { Confirm, Dialog } from "./Dialog";
import { Cancelled } from "./notices";

interface Question {
  title: string;
  text: string;
  /** One action asks for a confirmation, and several ask for a choice. */
  actions: string[];
}

const asked = signal<(Question & { answer: (action?: number) => void }) | undefined>(undefined);

export const withdrawQuestion = (): void => asked.peek()?.answer();
addEventListener("hashchange", withdrawQuestion);

/** Returns the index of the action that the person picks. Otherwise it throws Cancelled, which ends an `attempt` quietly. */
export function choose(question: Question): Promise<number> {
  withdrawQuestion();
  return new Promise((pick, refuse) => {
    const answer = (action?: number) => {
      asked.value = undefined;
      if (action === undefined) refuse(new Cancelled());
      else pick(action);
    };
    asked.value = { ...question, answer };
  });
}

/** Returns if the person agrees, and throws Cancelled otherwise. */
export async function confirm({ title, text, action }: { title: string; text: string; action: string }): Promise<void> {
  await choose({ title, text, actions: [action] });
}

export function Questions() {
  if (!asked.value) return null;
  const { title, text, actions, answer } = asked.value;
  const shared = { title, onClose: withdrawQuestion };
  if (actions.length === 1)
    return <Confirm key={title} {...shared} text={text} action={actions[0] ?? ""} onConfirm={() => answer(0)} />;
  const footer = actions.map((action, at) => (
    <button key={action} type="button" class="primary" onClick={() => answer(at)}>
      {action}
    </button>
  ));
  return (
    <Dialog key={title} {...shared} footer={footer}>
      <p>{text}</p>
    </Dialog>
  );
}
