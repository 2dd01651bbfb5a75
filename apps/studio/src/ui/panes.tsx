import { Menu } from "lucide-react";
import { createContext, type ReactNode, use } from "react";

/** Which of the three columns a narrow window shows. A wide one shows them all. */
export type Pane = "threads" | "conversation" | "details";

export const PaneContext = createContext<(pane: Pane) => void>(() => {});

export function useShowPane(): (pane: Pane) => void {
  const show = use(PaneContext);
  return (pane) => {
    show(pane);
    // The control that was pressed may now be hidden, which would drop the keyboard's focus.
    requestAnimationFrame(() => {
      if (!document.activeElement?.checkVisibility() || document.activeElement === document.body)
        document.querySelector<HTMLElement>(`[data-entry="${pane}"]`)?.focus();
    });
  };
}

function openModal(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

/** Lays the thread list over the page on a phone. */
export function Drawer({ children }: { children: ReactNode }) {
  const show = useShowPane();
  return (
    <dialog ref={openModal} className="drawer" aria-label="Threads" closedby="any" onClose={() => show("conversation")}>
      {children}
    </dialog>
  );
}

export function ThreadsButton() {
  const show = useShowPane();
  return (
    <button
      type="button"
      className="icon-button phone-only"
      aria-label="Show threads"
      data-entry="conversation"
      onClick={() => show("threads")}
    >
      <Menu />
    </button>
  );
}
