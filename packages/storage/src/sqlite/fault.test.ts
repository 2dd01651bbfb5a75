import { faultSuite } from "../../test/fault/suite.ts";
import { newFile } from "../../test/places.ts";

faultSuite(newFile);
