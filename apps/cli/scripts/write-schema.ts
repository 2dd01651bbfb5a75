import { writeFileSync } from "node:fs";
import { jsonSchema } from "../src/settings/schema.ts";

writeFileSync(new URL("../keelson.schema.json", import.meta.url), `${JSON.stringify(jsonSchema(), null, 2)}\n`);
