packages:
  - packages/*
  - apps/*

onlyBuiltDependencies:
  - better-sqlite3

ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract

overrides:
  # The newest release that runs on Node 20. Users on Node 22 and later may take a newer one.
  "@langchain/openai": 1.5.8
