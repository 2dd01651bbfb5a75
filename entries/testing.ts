/**
 * Scripted models, replay and other aids for tests.
 * @module
 */
export * from "../packages/testing/src/index.ts";
