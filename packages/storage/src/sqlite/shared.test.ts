import { newFile } from "../../test/places.ts";
import { SUITES } from "../../test/suites.ts";

for (const suite of SUITES) suite(newFile);
