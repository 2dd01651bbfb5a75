import { type ReactNode, type SubmitEvent, useId, useState } from "react";
import { json } from "../model/format.ts";

type Fields = Record<string, unknown>;

interface FormProps {
  fields: Fields;
  submit: string;
  onSubmit(fields: Fields): void;
  /** Takes the focus, as a form that a button has just opened should. */
  opened?: boolean;
  children?: ReactNode;
}

/** A text box with more than this would hold up the page. */
const MAX_LENGTH = 300_000;

/** Edits text as text, so that nobody has to escape a file's content, and any other value as JSON. */
export function FieldsForm({ fields, submit, onSubmit, opened, children }: FormProps) {
  const form = useId();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [problem, setProblem] = useState<string>();

  const read = (event: SubmitEvent): void => {
    event.preventDefault();
    const edited = { ...fields };
    for (const [name, text] of Object.entries(typed)) {
      const was = fields[name];
      try {
        // A text box turns every line break into LF.
        if (typeof was === "string") edited[name] = was.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
        else edited[name] = JSON.parse(text);
      } catch (error) {
        setProblem(`${name} must be JSON. ${(error as Error).message}`);
        return;
      }
    }
    onSubmit(edited);
  };

  return (
    <form className="fields" onSubmit={read}>
      {Object.entries(fields).map(([name, value], index) => (
        <div key={name}>
          <label htmlFor={`${form}${index}`}>{typeof value === "string" ? name : `${name} (JSON)`}</label>
          <textarea
            disabled={json(value).length > MAX_LENGTH}
            id={`${form}${index}`}
            defaultValue={
              json(value).length > MAX_LENGTH ? "This is too long to edit here, and stays as it is." : json(value)
            }
            spellCheck={false}
            // biome-ignore lint/a11y/noAutofocus: it replaces the button that had the focus
            autoFocus={opened && index === 0}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
        </div>
      ))}
      {problem && (
        <p role="alert" className="error-text">
          {problem}
        </p>
      )}
      <div className="actions">
        {children}
        <button type="submit" className="button primary">
          {submit}
        </button>
      </div>
    </form>
  );
}
