import { type ReactNode, useCallback } from "react";

/** Asks for more of a list. It may then go, so it hands the keyboard's focus to the end of what precedes it. */
export function More({ onMore, children }: { onMore(): unknown; children: ReactNode }) {
  const handOver = useCallback(
    (button: HTMLButtonElement) => () => {
      if (document.activeElement !== button) return;
      const list = button.previousElementSibling;
      const last = [list, ...(list?.querySelectorAll("a, button, pre") ?? [])].at(-1);
      (last as HTMLElement | null)?.focus();
    },
    [],
  );
  return (
    <button ref={handOver} type="button" className="button" onClick={onMore}>
      {children}
    </button>
  );
}
