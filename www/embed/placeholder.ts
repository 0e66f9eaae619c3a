// What the element shows until a player has loaded, or in place of one that cannot run.

const RULES = `
:host { display: block }
:host([hidden]), .placeholder[hidden] { display: none !important }
.placeholder {
  all: initial; display: grid; place-content: center; gap: 6px; box-sizing: border-box; width: 100%; height: 100%;
  aspect-ratio: 4 / 3; padding: 16px; border: 1px solid #8884; border-radius: 12px; overflow-wrap: anywhere;
  color-scheme: light dark; background: Canvas; color: CanvasText; font: 14px/1.45 system-ui, sans-serif;
  text-align: center
}`;

export interface Placeholder {
  show: (problem?: string) => void;
  hide: () => void;
  setTheme: (theme?: string) => void;
}

export function createPlaceholder(shadow: ShadowRoot): Placeholder {
  // Unlike a style element, this needs no leave from the page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(RULES);
  shadow.adoptedStyleSheets = [sheet];
  const box = shadow.appendChild(Object.assign(document.createElement("div"), { className: "placeholder" }));
  const words = box.appendChild(document.createElement("div"));
  // The element's children are its fallback, such as a link to the same race.
  box.append(document.createElement("slot"));
  return {
    show(problem) {
      box.hidden = false;
      words.role = problem ? "alert" : null;
      words.textContent = problem ? `Pitlane cannot run here. ${problem}` : "Starting the engines…";
    },
    hide() {
      box.hidden = true;
    },
    setTheme(theme) {
      box.style.colorScheme = theme === "dark" || theme === "light" ? theme : "";
    },
  };
}
