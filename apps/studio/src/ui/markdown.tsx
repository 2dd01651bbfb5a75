import { ImageOff } from "lucide-react";
import { createContext, memo, type ReactNode, use } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Boundary } from "./boundary.tsx";
import { Code } from "./code.tsx";

/** Longer text would hold up the page while it is parsed, and is shown as it is. */
const MAX_LENGTH = 100_000;

/** Draws the links that the studio itself has put in a text, and gives nothing for any other. */
export const OwnLinks = createContext<(href: string) => ReactNode>(() => undefined);

function Outside({ href = "", children }: { href?: string; children: ReactNode }) {
  const own = use(OwnLinks)(href);
  if (own) return own;
  // A relative address would be a request to this server, in the reader's name.
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return <span title={href}>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

/** A message's headings must not pass for the page's own. */
const headings = Object.fromEntries(
  [1, 2, 3, 4, 5, 6].map((level) => [
    `h${level}`,
    ({ children }: { children?: ReactNode }) => <p className={`heading h${level}`}>{children}</p>,
  ]),
);

const components: Components = {
  ...headings,
  a: ({ href, children }) => <Outside href={href}>{children}</Outside>,
  // Loading an image would send its address, and whatever a model has put in it, to another host.
  img: ({ src, alt }) => (
    <span className="unloaded" title={`Not loaded: ${src}`}>
      <ImageOff /> {alt || "Image"}
    </span>
  ),
  input: ({ checked }) => <input type="checkbox" checked={checked} disabled aria-label="Done" />,
  // biome-ignore-start lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
  pre: ({ children }) => (
    <pre className="code" tabIndex={0}>
      {children}
    </pre>
  ),
  table: ({ children }) => <table tabIndex={0}>{children}</table>,
  // biome-ignore-end lint/a11y/noNoninteractiveTabindex: as above
};

/** HTML in the text stays text. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  const plain = <Code text={text} />;
  if (text.length > MAX_LENGTH) return plain;
  return (
    <Boundary fallback={plain}>
      <div className="markdown">
        <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
          {text}
        </ReactMarkdown>
      </div>
    </Boundary>
  );
});
