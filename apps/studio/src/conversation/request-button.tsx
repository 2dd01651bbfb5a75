import { ScanEye } from "lucide-react";
import { useSearchParams } from "wouter";
import { useShowPane } from "../ui/panes.tsx";

/** On a row of the conversation: opens the request whose reply made that answer or call. */
export function RequestButton({ id }: { id: string }) {
  const [, setParams] = useSearchParams();
  const show = useShowPane();
  const open = (): void => {
    const params = {
      ...Object.fromEntries(new URLSearchParams(location.search)),
      tab: "requests",
      request: `of:${id}`,
    };
    setParams(params, { replace: true });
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
