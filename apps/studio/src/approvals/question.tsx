import { useState } from "react";
import { json, reveal } from "../model/format.ts";
import type { Pause } from "../model/view.ts";
import { Code } from "../ui/code.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { Asker } from "./asker.tsx";
import { FieldsForm } from "./fields-form.tsx";

/** A pause that is no approval: a tool or a middleware called `interrupt` with a value of its own. */
export function Question({
  value,
  asker,
  onAnswer,
}: Pick<Pause, "value" | "asker"> & { onAnswer(answer: unknown): void }) {
  const [asJson, setAsJson] = useState(false);
  return (
    <section className="card" aria-label={`${asker.agent ?? "The agent"} asks`}>
      <h2>
        <StatusIcon status="waiting" silent />{" "}
        {asker.agent ? <span className="agent-name">{asker.agent}</span> : "The agent"} asks
      </h2>
      <Asker asker={asker} />
      <Code text={reveal(json(value))} />
      <FieldsForm
        key={String(asJson)}
        fields={{ Answer: asJson ? {} : "" }}
        submit="Answer"
        onSubmit={({ Answer }) => onAnswer(Answer)}
      >
        <label className="aside">
          <input type="checkbox" checked={asJson} onChange={({ target }) => setAsJson(target.checked)} /> Answer in JSON
        </label>
      </FieldsForm>
    </section>
  );
}
