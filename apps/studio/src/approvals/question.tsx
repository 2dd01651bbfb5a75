import { useState } from "react";
import { json } from "../model/format.ts";
import { Code } from "../ui/code.tsx";
import { StatusIcon } from "../ui/status.tsx";
import { FieldsForm } from "./fields-form.tsx";

/** A pause that is no approval: a tool or a middleware called `interrupt` with a value of its own. */
export function Question({ value, onAnswer }: { value: unknown; onAnswer(answer: unknown): void }) {
  const [asJson, setAsJson] = useState(false);
  return (
    <section className="card" aria-label="The agent asks">
      <h2>
        <StatusIcon status="waiting" silent /> The agent asks
      </h2>
      <Code text={json(value)} />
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
