import { ChevronRight } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";

/** Which rows are open. It is kept outside them, since a row that scrolls out of view is unmounted. */
export const OpenRows = createContext(new Set<string>());

export function Disclosure(props: { id: string; className: string; head: ReactNode; children: ReactNode }) {
  const { id, className, head, children } = props;
  const rows = use(OpenRows);
  const [open, setOpen] = useState(rows.has(id));
  const toggle = (): void => {
    rows[open ? "delete" : "add"](id);
    setOpen(!open);
  };
  return (
    <div className={`disclosure ${className}`}>
      <button type="button" aria-expanded={open} onClick={toggle}>
        {head}
        <ChevronRight className="chevron" />
      </button>
      {open && <div className="body">{children}</div>}
    </div>
  );
}
