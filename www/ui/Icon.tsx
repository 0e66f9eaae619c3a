/** Strokes on a grid of 24 by 24. */
const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M7.5 5v14h1.5V5zM15 5v14h1.5V5z",
  back: "M17 6l-7 6 7 6M6 6v12",
  forward: "M7 6l7 6-7 6M18 6v12",
  reset: "M4 5v5h5M4.5 10a8 8 0 1 1 .6 5.5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5",
  follow: "M12 6a6 6 0 1 0 .01 0M12 2v4M12 18v4M2 12h4M18 12h4M12 12h.01",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  branch: "M6 4v16M6 15c0-6 12-1 12-10M15 7l3-3 3 3",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  draw: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  add: "M12 3a9 9 0 1 0 .01 0M12 8v8M8 12h8",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  close: "M6 6l12 12M18 6 6 18",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  expand: "M6 9l6 6 6-6",
  share: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6l1-1",
  export: "M12 4v11M7 10l5 5 5-5M5 20h14",
  book: "M12 7C10 5 6 5 3 5v14c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v14",
  light: "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5",
  dark: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  class?: string;
  disabled?: boolean;
}

export function IconButton({ icon, label, class: variant = "", ...button }: IconButtonProps) {
  return (
    <button type="button" class={`square ${variant}`} aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}
