import { signal } from "@preact/signals";
import { Confirm } from "./Dialog";
import { Cancelled } from "./notices";

interface Question {
  title: string;
  text: string;
  action: string;
}

const asked = signal<(Question & { answer: (yes: boolean) => void }) | undefined>(undefined);

export const withdrawQuestion = (): void => asked.peek()?.answer(false);
addEventListener("hashchange", withdrawQuestion);

/** Returns if the person agrees. Otherwise it throws Cancelled, which ends an `attempt` quietly. */
export function confirm(question: Question): Promise<void> {
  withdrawQuestion();
  return new Promise((agree, refuse) => {
    const answer = (yes: boolean) => {
      asked.value = undefined;
      if (yes) agree();
      else refuse(new Cancelled());
    };
    asked.value = { ...question, answer };
  });
}

export function Questions() {
  const question = asked.value;
  if (!question) return null;
  return (
    <Confirm key={question.title} {...question} onConfirm={() => question.answer(true)} onClose={withdrawQuestion} />
  );
}
