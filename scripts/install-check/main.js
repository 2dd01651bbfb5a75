import { work } from "./bundled.js";

work("files").then((result) => process.stdout.write(JSON.stringify(result), () => process.exit(0)));
