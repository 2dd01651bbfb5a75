import { useMutation } from "@tanstack/react-query";
import { FileDown } from "lucide-react";
import { download, threadUrl } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";

export function ExportButton() {
  const { threadId } = useThread().follower;
  const save = useMutation({
    mutationFn: () => download(threadUrl(threadId, "report"), "report.md"),
    onError: (error) => alert(`The report could not be made. ${error.message}`),
  });
  return (
    <button
      type="button"
      className="icon-button"
      aria-label="Export as a report"
      title="Export as a report"
      aria-busy={save.isPending}
      onClick={() => save.isPending || save.mutate()}
    >
      <FileDown />
    </button>
  );
}
