import { useMutation } from "@tanstack/react-query";
import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Problem } from "../ui/states.tsx";

interface ComposerProps {
  /** Unsent text is kept under this name, through a reload. */
  draftKey: string;
  placeholder: string;
  onSend(text: string): Promise<void>;
  /** Given while a run is in progress. */
  onStop?: (() => Promise<void>) | undefined;
  children?: ReactNode;
}

export function Composer({ draftKey, placeholder, onSend, onStop, children }: ComposerProps) {
  const item = `keelson.draft.${draftKey}`;
  const [text, setText] = useState(() => sessionStorage.getItem(item) ?? "");
  const write = (next: string): void => {
    setText(next);
    if (next) sessionStorage.setItem(item, next);
    else sessionStorage.removeItem(item);
  };
  const send = useMutation({ mutationFn: onSend, onSuccess: () => write("") });
  const stop = useMutation({ mutationFn: async () => onStop?.() });
  const ready = text.trim() !== "" && !send.isPending;
  const submit = (): void => void (ready && send.mutate(text.trim()));

  const onKeyDown = (event: KeyboardEvent): void => {
    // With an input method, Enter picks a word.
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  };

  return (
    <>
      <Problem error={send.error ?? stop.error} />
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
            <ArrowUp /> {onStop ? "Steer" : "Send"}
          </button>
        </div>
      </div>
    </>
  );
}
