import { copySuite } from "./copy-suite.ts";
import { inboxSuite } from "./inbox-suite.ts";
import { leaseSuite } from "./lease-suite.ts";
import { listSuite } from "./list-suite.ts";
import { longThreadSuite } from "./long-thread-suite.ts";
import { migrationSuite } from "./migration-suite.ts";
import { pruneSuite } from "./prune-suite.ts";
import { reloadSuite } from "./reload-suite.ts";
import { saverSuite } from "./saver-suite.ts";
import { storeSuite } from "./store-suite.ts";

/** What must hold on both databases. */
export const SUITES = [
  saverSuite,
  reloadSuite,
  longThreadSuite,
  migrationSuite,
  listSuite,
  copySuite,
  pruneSuite,
  leaseSuite,
  inboxSuite,
  storeSuite,
];
