import { leaseSuite } from "../../test/lease-suite.ts";
import { newFile } from "../../test/places.ts";
import { saverSuite } from "../../test/saver-suite.ts";
import { storeSuite } from "../../test/store-suite.ts";
import { threadsSuite } from "../../test/threads-suite.ts";

for (const suite of [saverSuite, threadsSuite, leaseSuite, storeSuite]) suite(newFile);
