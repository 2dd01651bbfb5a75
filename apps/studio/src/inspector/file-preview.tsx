import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { ArrowLeft, Code2, Download } from "lucide-react";
import { useCallback, useMemo, useState } from "react";
import { download, keelson, threadUrl } from "../api/client.ts";
import { useThread } from "../api/thread-view.ts";
import { fileSize } from "../model/format.ts";
import { Code } from "../ui/code.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { Failed, Loading, Problem } from "../ui/states.tsx";

const MAX_PREVIEW_BYTES = 5_000_000;
/** SVG is left out: it can hold script, so it is shown as text. */
const PICTURE = /\.(png|jpe?g|gif|webp|avif)$/i;
const MARKDOWN = /\.(md|markdown)$/i;

type Bytes = Uint8Array<ArrayBuffer>;

/** With this type, a browser that is sent to the address saves the file and never runs it. */
function addressOf(bytes: Bytes): string {
  return URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
}

function Picture({ bytes, path }: { bytes: Bytes; path: string }) {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = addressOf(bytes);
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [bytes],
  );
  return <img ref={show} alt={path} className="picture" />;
}

function Text({ bytes, formatted }: { bytes: Bytes; formatted: boolean }) {
  const text = useMemo(() => legacyHookDecode(bytes), [bytes]);
  if (text.includes("\0")) return <p className="hint">This file is not text. Download it to open it.</p>;
  if (!text) return <p className="hint">This file is empty.</p>;
  return formatted ? <Markdown text={text} /> : <Code text={text} className="whole" />;
}

export function FilePreview({ path, onClose }: { path: string; onClose(): void }) {
  const {
    follower: { threadId },
    view,
  } = useThread();
  const [source, setSource] = useState(false);
  // Anything may write to a folder on disk, so the file is looked at again and again.
  const entry = useQuery({
    queryKey: ["entry", threadId, path],
    queryFn: async () => (await keelson.entries(threadId, path))[0] ?? null,
    refetchInterval: 2_000,
    gcTime: 0,
  });
  const { size = 0, modified_at } = entry.data ?? {};
  const content = useQuery({
    queryKey: ["file", threadId, path, size, modified_at ?? view?.version],
    queryFn: () => keelson.file(threadId, path),
    enabled: !entry.isPending && size <= MAX_PREVIEW_BYTES,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: () => download(threadUrl(threadId, "files/content", { path }), path.split("/").at(-1) ?? ""),
  });
  const bytes = size > MAX_PREVIEW_BYTES ? undefined : content.data;

  return (
    <>
      <div className="section-head">
        {/* biome-ignore lint/a11y/noAutofocus: it replaces the button that had the focus */}
        <button type="button" className="icon-button" aria-label="All files" autoFocus onClick={onClose}>
          <ArrowLeft />
        </button>
        <h2 className="path">{path}</h2>
        {MARKDOWN.test(path) && (
          <button
            type="button"
            className="icon-button"
            aria-label="Show source"
            title="Show source"
            aria-pressed={source}
            onClick={() => setSource(!source)}
          >
            <Code2 />
          </button>
        )}
        <button
          type="button"
          className="button"
          aria-busy={save.isPending}
          onClick={() => save.isPending || save.mutate()}
        >
          <Download /> Download
        </button>
      </div>
      <Problem error={save.error} />
      {size > MAX_PREVIEW_BYTES && <p className="hint">At {fileSize(size)}, this is too large to show. Download it.</p>}
      {content.error && <Failed query={content} />}
      {content.isLoading && <Loading />}
      {bytes &&
        (PICTURE.test(path) ? (
          <Picture bytes={bytes} path={path} />
        ) : (
          <Text bytes={bytes} formatted={MARKDOWN.test(path) && !source} />
        ))}
    </>
  );
}
