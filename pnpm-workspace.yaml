packages:
  - packages/*
  - docs

# .npmrc silences npm's banner; pnpm should still speak.
loglevel: info

# Guards are tested with the testkit, whose adapter suite uses some of them.
ignoreWorkspaceCycles: true

ignoredBuiltDependencies:
  - esbuild
