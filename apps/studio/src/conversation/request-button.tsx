import { ScanEye } from "lucide-react";
import { setParams } from "../api/address.ts";
import { useShowPane } from "../ui/panes.tsx";

/** On a row of the conversation: opens the request whose reply made that answer or call. */
export function RequestButton({ id }: { id: string }) {
  const show = useShowPane();
  const open = (): void => {
    setParams({ tab: "requests", request: `of:${id}` });
    show("details");
  };
  return (
    <button
      type="button"
      className="icon-button request-button"
      aria-label="Show the request"
      title="Show the request"
      onClick={open}
    >
      <ScanEye />
    </button>
  );
}
