/**
 * Turns a run's events into one view of where it stands, for a user interface.
 * @module
 */
export { foldEvent, type RunView } from "../packages/agent/src/run-view.ts";
