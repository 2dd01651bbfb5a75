// `parseSkillMetadata` is synchronous, and only CommonJS can put off reading the parser until it is used.
// The build copies this file as it is, and bundles the parser into the other.
exports.loadYaml = () => require("./yaml.cjs");
