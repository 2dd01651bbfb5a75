import { deflateSync } from "node:zlib";

/**
 * A PDF with these lines on its pages. A page with none holds only a drawing. Unless `packed`, the file is all ASCII.
 * A line that starts with "(" is taken as operators, which may use the Chinese font /C. `fields` fill in a form.
 */
export function pdfOf(pages: string[][], { packed = true, locked = false, title = "", fields = {} } = {}): Buffer {
  const stream = (lines: string[]) => {
    const text = lines.length
      ? `BT /F 10 Tf 12 TL 40 780 Td ${lines.map((line) => (line.startsWith("(") ? `T* ${line}` : `(${line}) '`)).join(" ")} ET`
      : "0 0 9 9 re f";
    const body = packed ? deflateSync(text).toString("latin1") : text;
    return `<< /Length ${body.length} ${packed ? "/Filter /FlateDecode" : ""} >>\nstream\n${body}\nendstream`;
  };
  const chinese =
    "<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /UniGB-UCS2-H /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light /FontDescriptor << /FontName /STSong-Light /Flags 6 >> >>] >>";
  const widgets = Object.entries(fields).map(
    ([name, value]) => `<< /Type /Annot /Subtype /Widget /FT /Tx /T (${name}) /V (${value}) /Rect [0 0 9 9] >>`,
  );
  const form = widgets.map((_, n) => `${5 + 2 * pages.length + n} 0 R`).join(" ");
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${form && `/AcroForm << /Fields [${form}] >>`} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, n) => `${5 + 2 * n} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    `<< /Title (${title}) >>`,
    ...pages.flatMap((lines, n) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R /C ${chinese} >> >> /Annots [${n === 0 ? form : ""}] /Contents ${6 + 2 * n} 0 R >>`,
      stream(lines),
    ]),
    ...widgets,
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
