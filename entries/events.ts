export { foldEvent, type RunView } from "../packages/agent/src/run-view.ts";
