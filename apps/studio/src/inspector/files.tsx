import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FileText, FolderOpen } from "lucide-react";
import { useState } from "react";
import { keelson } from "../api/client.ts";
import { useParam, useThread } from "../api/thread-view.ts";
import { fileSize, plural } from "../model/format.ts";
import { Banner, Empty, Failed, Loading } from "../ui/states.tsx";
import { FilePreview } from "./file-preview.tsx";

const SHOWN = 200;

export function Files() {
  const { follower, stored, running, past } = useThread();
  const [path, open] = useParam("file");
  const [filter, setFilter] = useState("");
  const files = useQuery({
    queryKey: ["files", follower.threadId, stored?.thread.updated_at, running],
    queryFn: () => keelson.files(follower.threadId),
    placeholderData: keepPreviousData,
    refetchInterval: running && 2_000,
  });
  if (!files.data) return files.error ? <Failed query={files} /> : <Loading />;
  const file = files.data.find((each) => each.path === path);
  const matches = files.data.filter((each) => each.path.toLowerCase().includes(filter.trim().toLowerCase()));

  return (
    <section aria-label="Files">
      {past && <Banner>These are the latest files. Fork to work with those of the checkpoint.</Banner>}
      {file && <FilePreview key={file.path} file={file} onClose={() => open(undefined)} />}
      {files.data.length === 0 && (
        <Empty icon={FolderOpen} title="No files">
          What the agent writes appears here.
        </Empty>
      )}
      {!file && files.data.length > 10 && (
        <input
          type="search"
          aria-label="Filter files"
          placeholder="Filter files"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <ul className="list" hidden={file !== undefined}>
        {matches.slice(0, SHOWN).map(({ path, size }) => (
          <li key={path}>
            <button type="button" className="item" onClick={() => open(path)}>
              <FileText />
              <span className="path">{path}</span>
              <small>{fileSize(size)}</small>
            </button>
          </li>
        ))}
      </ul>
      {!file && matches.length > SHOWN && (
        <p className="hint">Filter to reach {plural(matches.length - SHOWN, "more file")}.</p>
      )}
    </section>
  );
}
