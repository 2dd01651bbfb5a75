import { useMutation } from "@tanstack/react-query";
import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import { Problem } from "../ui/states.tsx";
import { type Draft, loadDraft, saveDraft } from "./draft.ts";

interface ComposerProps {
  /** Unsent text is kept under this name, through a reload. */
  draftKey: string;
  placeholder: string;
  onSend(message: Draft): Promise<void>;
  /** True if the thread has a message, although the reply to sending it may have been lost. */
  hasArrived?(id: string): boolean;
  /** The message would steer a run. */
  steers?: boolean;
  /** Given while a run can be stopped. */
  onStop?: (() => Promise<void>) | undefined;
  children?: ReactNode;
}

export function Composer({ draftKey, placeholder, onSend, hasArrived, steers, onStop, children }: ComposerProps) {
  const [{ id, text }, setDraft] = useState(() => loadDraft(draftKey));
  const write = (next: string): void => setDraft(saveDraft(draftKey, next));
  const send = useMutation({ mutationFn: onSend, onSuccess: () => write("") });
  const stop = useMutation({ mutationFn: async () => onStop?.() });
  const ready = text.trim() !== "" && !send.isPending;
  const submit = (): void => void (ready && send.mutate({ id, text: text.trim() }));
  useEffect(() => {
    if (!ready || !hasArrived?.(id)) return;
    send.reset();
    write("");
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    // With an input method, Enter picks a word.
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  };

  return (
    <>
      <Problem error={send.error} afterwards="The message may not have arrived. Sending it again is safe." />
      <Problem error={stop.error} />
      <div className="composer">
        <textarea
          id="composer"
          aria-label="Message"
          placeholder={placeholder}
          rows={1}
          value={text}
          readOnly={send.isPending}
          // biome-ignore lint/a11y/noAutofocus: typing is what the page is for, except where a keyboard would cover it
          autoFocus={matchMedia("(pointer: fine)").matches && document.activeElement === document.body}
          onChange={({ target }) => write(target.value)}
          onKeyDown={onKeyDown}
        />
        <div className="actions">
          <span className="aside">{children}</span>
          {onStop && (
            <button type="button" className="button" disabled={stop.isPending} onClick={() => stop.mutate()}>
              <Square /> Stop
            </button>
          )}
          <button type="button" className="button primary" disabled={!ready} onClick={submit}>
            <ArrowUp /> {steers ? "Steer" : "Send"}
          </button>
        </div>
      </div>
    </>
  );
}
