import { deflateSync } from "node:zlib";

/** A PDF with these lines on its pages. A page with none holds only a drawing. Unless `packed`, the file is all ASCII. */
export function pdfOf(pages: string[][], { packed = true, locked = false, title = "" } = {}): Buffer {
  const stream = (lines: string[]) => {
    const text = lines.length
      ? `BT /F 10 Tf 12 TL 40 780 Td ${lines.map((line) => `(${line}) '`).join(" ")} ET`
      : "0 0 9 9 re f";
    const body = packed ? deflateSync(text).toString("latin1") : text;
    return `<< /Length ${body.length} ${packed ? "/Filter /FlateDecode" : ""} >>\nstream\n${body}\nendstream`;
  };
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, n) => `${5 + 2 * n} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    `<< /Title (${title}) >>`,
    ...pages.flatMap((lines, n) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >> /Contents ${6 + 2 * n} 0 R >>`,
      stream(lines),
    ]),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const key = `<${"ab".repeat(32)}>`;
  const lock = locked ? `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>` : "";
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 4 0 R ${lock} >>`;
  return Buffer.from(`${file}${table}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, "latin1");
}
