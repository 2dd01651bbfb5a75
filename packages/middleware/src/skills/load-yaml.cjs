// `parseSkillMetadata` is synchronous, and only CommonJS can put off running the parser until it is used.
exports.loadYaml = () => require("yaml");
