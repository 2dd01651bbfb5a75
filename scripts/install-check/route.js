import { work } from "../../bundled.js";

export const dynamic = "force-dynamic";

export async function GET() {
  return Response.json(await work("files"));
}
