import { Monitor, Moon, Sun } from "lucide-react";
import { useLayoutEffect, useState } from "react";

const THEMES = [
  { name: "system", Icon: Monitor },
  { name: "light", Icon: Sun },
  { name: "dark", Icon: Moon },
] as const;
const THEME_ITEM = "keelson.theme";

/** Runs before the first page is drawn, which may be one without the button. */
export function applyStoredTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(THEME_ITEM) ?? "system";
}

export function ThemeButton() {
  const [chosen, choose] = useState(() => localStorage.getItem(THEME_ITEM));
  const theme = THEMES.find(({ name }) => name === chosen) ?? THEMES[0];
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme.name;
    localStorage.setItem(THEME_ITEM, theme.name);
  }, [theme]);
  const next = THEMES[THEMES.indexOf(theme) + 1] ?? THEMES[0];
  const label = `Theme: ${theme.name}. Change to ${next.name}`;
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} onClick={() => choose(next.name)}>
      <theme.Icon />
    </button>
  );
}
