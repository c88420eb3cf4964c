packages:
  - packages/*
  - packages/packs/*
  - examples/*
  # It stands for someone else's package, so it is built and published as theirs would be.
  - "!examples/community-pack"
  - test/release
  - test/structure
  - test/mutation
onlyBuiltDependencies:
  - esbuild
