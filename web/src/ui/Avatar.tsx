import { initialOf } from "../words/letters";
import { Icon } from "./Icon";

/** A person's initial, or a robot where there is no name. */
export function Avatar({ seat, name }: { seat: number; name?: string }) {
  const initial = name && initialOf(name);
  return (
    <span class={initial ? `avatar hue-${seat}` : "avatar robot"} aria-hidden="true">
      {initial || <Icon name="bot" />}
    </span>
  );
}
