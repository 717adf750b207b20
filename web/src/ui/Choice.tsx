import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  value: T;
  options: (readonly [T, string])[];
  disabled?: boolean;
  onChange: (value: T) => void;
}

/** Radio buttons, drawn side by side. */
export function Choice<T>({ label, value, options, disabled, onChange }: Props<T>) {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={group}
            disabled={disabled}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

interface ToggleProps {
  label: string;
  note?: string;
  value: boolean;
  disabled?: boolean;
  onChange: (value: boolean) => void;
}

export function Toggle(props: ToggleProps) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label}
        {props.note && <small>{props.note}</small>}
      </span>
    </label>
  );
}
