packages:
  - packages/*
  - docs

# .npmrc silences npm's banner; pnpm should still speak.
loglevel: info

ignoredBuiltDependencies:
  - esbuild
