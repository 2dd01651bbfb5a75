"use client";
import { useChat } from "@ai-sdk/react";
import { lastAssistantMessageIsCompleteWithApprovalResponses } from "ai";

function Part({ part, onAnswer }) {
  if (part.type === "text") return <p>{part.text}</p>;
  if (part.type !== "dynamic-tool") return null;
  const answer = (approved) => () => onAnswer({ id: part.approval.id, approved });
  return (
    <p>
      <code>{`${part.toolName} ${JSON.stringify(part.input)}`}</code> {part.output ?? part.errorText}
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
  const { messages, sendMessage, addToolApprovalResponse, status, error } = useChat({
    id,
    messages: stored,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  return (
    <main>
      {messages.map(({ id, role, parts }) => (
        <section key={id}>
          <strong>{role === "user" ? "You" : "Agent"}</strong>
          {parts.map((part, place) => (
            <Part key={place} part={part} onAnswer={addToolApprovalResponse} />
          ))}
        </section>
      ))}
      {error && <p role="alert">{error.message}</p>}
      <form action={(form) => void sendMessage({ text: form.get("text") })}>
        <input name="text" aria-label="Message" required />
        <button type="submit" disabled={status === "submitted" || status === "streaming"}>
          Send
        </button>
      </form>
    </main>
  );
}
