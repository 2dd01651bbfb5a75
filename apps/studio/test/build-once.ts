export { build as setup } from "../scripts/browser.ts";
