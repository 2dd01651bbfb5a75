import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ArrowUp, FileText, Folder, FolderOpen } from "lucide-react";
import { useRef, useState } from "react";
import { setParams, useParam } from "../api/address.ts";
import { keelson, type StoredFile } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { fileSize, plural } from "../model/format.ts";
import { More } from "../ui/more.tsx";
import { Banner, Empty, Failed, Loading } from "../ui/states.tsx";
import { FilePreview } from "./file-preview.tsx";

const PAGE = 200;

function FileList({ files, onOpen }: { files: StoredFile[]; onOpen(file: StoredFile): void }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul className="list">
        {files.slice(0, shown).map((file) => (
          <li key={file.path}>
            <button type="button" className="item" onClick={() => onOpen(file)}>
              {file.is_dir ? <Folder /> : <FileText />}
              <span className="path">{file.path}</span>
              {typeof file.size === "number" && <small>{fileSize(file.size)}</small>}
            </button>
          </li>
        ))}
      </ul>
      {files.length > shown && (
        <More onMore={() => setShown(shown + PAGE)}>Show more of the {plural(files.length - shown, "file")} left</More>
      )}
    </>
  );
}

export function Files() {
  const { follower, view, running, past } = useThread();
  const { threadId } = follower;
  const [path, folder] = [useParam("file"), useParam("folder")];
  const [filter, setFilter] = useState("");
  const section = useRef<HTMLElement>(null);
  const wanted = filter.trim().toLowerCase();
  const fresh = { placeholderData: keepPreviousData, refetchInterval: running && 4_000 } as const;
  const changed = useQuery({
    queryKey: ["changed", threadId, view?.status, view?.run_id, !running && view?.checkpoint?.id],
    queryFn: () => keelson.changedFiles(threadId),
    ...fresh,
  });
  const listed = useQuery({
    queryKey: ["folder", threadId, folder, view?.status, view?.run_id, !running && view?.checkpoint?.id],
    queryFn: () => keelson.entries(threadId, folder),
    ...fresh,
  });
  const deeper = useQuery({
    queryKey: ["files", threadId],
    queryFn: () => keelson.allFiles(threadId),
    enabled: wanted !== "",
  });

  // The button that was pressed is about to go, and the keyboard needs somewhere to be.
  const go = (params: Record<string, string | undefined>): void => {
    section.current?.focus({ preventScroll: true });
    setParams({ tab: "files", ...params }, { step: true });
  };
  const open = ({ path, is_dir }: StoredFile): void => go(is_dir ? { folder: path } : { file: path });
  const matching = (files: StoredFile[] = []): StoredFile[] =>
    files.filter((each) => each.path.toLowerCase().includes(wanted));
  const first = matching(changed.data);
  const seen = new Set(first.map((each) => each.path));
  const others = matching([...(listed.data ?? []), ...((wanted && deeper.data) || [])]).filter(
    (each) => seen.size < seen.add(each.path).size,
  );
  const isEmpty = !folder && listed.data?.length === 0;

  return (
    <section ref={section} aria-label="Files" tabIndex={-1}>
      {past && (
        <Banner>
          These are the latest files.{" "}
          {view?.shares_files
            ? "They are kept outside the thread, so a fork shares them."
            : "Fork to work with those of the checkpoint."}
        </Banner>
      )}
      {path && <FilePreview key={path} path={path} onClose={() => go({ file: undefined })} />}
      {!path && isEmpty && (
        <Empty icon={FolderOpen} title="No files">
          What the agent writes appears here.
        </Empty>
      )}
      {!path && !isEmpty && (
        <>
          <input
            type="search"
            aria-label="Filter files"
            placeholder="Filter files"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
          {changed.error && <Failed query={changed} />}
          {first.length > 0 && <h2>Changed in this thread</h2>}
          {first.length > 0 && <FileList files={first} onOpen={open} />}
          <div className="section-head">
            {folder && (
              <button
                type="button"
                className="icon-button"
                aria-label="Up one folder"
                onClick={() => go({ folder: folder.replace(/[^/]+\/?$/, "").replace(/^\/$/, "") || undefined })}
              >
                <ArrowUp />
              </button>
            )}
            {(folder || others.length > 0) && (
              <h2 className="path">{folder ?? (first.length > 0 ? "Other files" : "All files")}</h2>
            )}
          </div>
          {listed.error ? (
            <Failed query={listed} />
          ) : listed.data ? (
            <FileList key={folder} files={others} onOpen={open} />
          ) : (
            <Loading />
          )}
          {wanted && (
            <p className="hint">
              In other folders, a filter skips what git ignores and stops at 1,000 files. Open a folder to reach all of
              it.
            </p>
          )}
        </>
      )}
    </section>
  );
}
