"use client";
import { useChat } from "@ai-sdk/react";
import { useEffect, useRef } from "react";

function Part({ part, onAnswer }) {
  if (part.type === "text") return <p>{part.text}</p>;
  if (part.type !== "dynamic-tool") return null;
  const answer = (approved) => () => onAnswer({ id: part.approval.id, approved });
  return (
    <p className="call">
      <code>{`${part.toolName} ${JSON.stringify(part.input)}`}</code>
      {part.output ?? part.errorText}
      {part.state === "approval-responded" && (part.approval.approved ? "Approved." : "Rejected.")}
      {part.state === "approval-requested" && (
        <>
          <button type="button" onClick={answer(true)}>
            Approve
          </button>
          <button type="button" onClick={answer(false)}>
            Reject
          </button>
        </>
      )}
    </p>
  );
}

export function Chat({ id, stored }) {
  // A stream ends with the stored thread, which replaces what was streamed. It has the approvals that wait, and
  // lacks the text of a reply that was cut off and asked for again.
  const thread = useRef(undefined);
  const { messages, setMessages, sendMessage, addToolApprovalResponse, status, error } = useChat({
    id,
    messages: stored.messages,
    onData({ data }) {
      thread.current = data;
    },
    onFinish() {
      if (thread.current) setMessages(thread.current);
      thread.current = undefined;
    },
  });

  // In development React runs an effect twice, and the run must be joined once.
  const mustJoin = useRef(stored.isUnfinished);
  useEffect(() => {
    if (mustJoin.current) void sendMessage(undefined, { body: { isUnfinished: true } });
    mustJoin.current = false;
  }, [sendMessage]);

  // The SDK's own rule for sending would also wait for the calls that need no approval, which run only afterwards.
  async function answer(response) {
    const asked = messages.at(-1).parts.filter(({ state }) => state === "approval-requested");
    await addToolApprovalResponse(response);
    if (asked.length === 1) await sendMessage();
  }

  const isBusy = status === "submitted" || status === "streaming";
  return (
    <main>
      {messages.map(({ id, role, parts }) => (
        <section key={id}>
          <strong>{role === "user" ? "You" : "Agent"}</strong>
          {parts.map((part, place) => (
            <Part key={place} part={part} onAnswer={answer} />
          ))}
        </section>
      ))}
      {isBusy && <p role="status">Working…</p>}
      {error && <p role="alert">{error.message}</p>}
      <form action={(form) => void sendMessage({ text: form.get("text") })}>
        <input name="text" aria-label="Message" autoComplete="off" required />
        <button type="submit" disabled={isBusy}>
          Send
        </button>
      </form>
    </main>
  );
}
