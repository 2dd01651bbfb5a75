/** Deeper than this, a value is shown as JSON. */
const DEEPEST = 6;

/** JSON as lists and named values, for a person to read. */
export function Data({ value, depth = 0 }: { value: unknown; depth?: number }) {
  if (typeof value !== "object" || value === null) return String(value);
  const entries = Object.entries(value);
  if (entries.length === 0) return <span className="muted">none</span>;
  if (depth === DEEPEST) return JSON.stringify(value);
  if (Array.isArray(value)) {
    return (
      <ol className="data">
        {entries.map(([place, each]) => (
          <li key={place}>
            <Data value={each} depth={depth + 1} />
          </li>
        ))}
      </ol>
    );
  }
  return (
    <dl className="data">
      {entries.map(([name, each]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Data value={each} depth={depth + 1} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
