packages:
  - packages/*
  - packages/packs/*
  - examples/*
  # It stands for someone else's package, so it is built and published as theirs would be.
  - "!examples/community-pack"
  - editors/vscode
  - test/browser
  - test/release
  - test/structure
  - test/mutation
packageExtensions:
  # It reads TypeScript through the compiler's JavaScript API, which version 7 lacks.
  dependency-cruiser:
    dependencies:
      typescript: ~5.9.3
onlyBuiltDependencies:
  - esbuild
