const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  leave: "M14 4h6v16h-6M4 12h11M8 8l-4 4 4 4",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  sheet: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.6M12 19v.1",
  bot: "M5 9h14v10H5zM12 9V5M12 4v.1M9 13v1.5M15 13v1.5M2 13v2M22 13v2",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21c1-4 4-6 8-6s7 2 8 6",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c1-4 3-5.5 7-5.5s6 1.5 7 5.5M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15c1.5 1 2.5 2.5 3 5",
  home: "M3 11l9-8 9 8M6 9v12h12V9",
  dots: "M4 11h2v2H4zM11 11h2v2h-2zM18 11h2v2h-2z",
  bolt: "M13 2L5 14h6l-1 8 9-13h-6z",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  sound: "M4 9h4l5-4v14l-5-4H4zM17 8c2 2 2 6 0 8",
  muted: "M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  count?: number;
}

export function IconButton({ icon, label, count = 0, ...button }: ButtonProps) {
  return (
    <button type="button" class="round" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
      {count > 0 && <span class="count">{count}</span>}
    </button>
  );
}
