import { useMutation } from "@tanstack/react-query";
import { FileDown } from "lucide-react";
import { download, explain, threadUrl } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";

export function ExportButton() {
  const { threadId } = useThread().follower;
  const save = useMutation({
    mutationFn: () => download(threadUrl(threadId, "report"), "report.md"),
    onError: (error) => alert(`The report could not be made. ${explain(error)}`),
  });
  return (
    <button
      type="button"
      className="icon-button"
      aria-label="Export as a report"
      title="Export as a report"
      disabled={save.isPending}
      onClick={() => save.mutate()}
    >
      <FileDown />
    </button>
  );
}
