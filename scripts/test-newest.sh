#!/usr/bin/env bash
# Runs the tests of the last commit on Node 24 from conda-forge, with the newest peers. Needs micromamba.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

micromamba create --yes --quiet --prefix "$scratch/node" --channel conda-forge 'nodejs=24'
export PATH="$scratch/node/bin:$PATH"
# Native modules must be built against this Node's headers.
export npm_config_nodedir="$scratch/node"

git clone --quiet "$(dirname "$0")/.." "$scratch/keelson"
cd "$scratch/keelson"
# The overrides hold packages back for Node 20.
sed -i.old '/^overrides:/,$d' pnpm-workspace.yaml
# Beside this Node. Through npx, a pnpm that is already installed would bring the system's Node with it.
npm install --global --prefix "$scratch/node" "$(node -p 'require("./package.json").packageManager')"
pnpm install --no-frozen-lockfile
pnpm update --recursive '@langchain/*' langchain zod

node --version
pnpm list --depth 0 '@langchain/*' zod
pnpm exec vitest run --project unit
