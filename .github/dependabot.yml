version: 2
updates:
  # An update of a bundled package fails CI until `npm run bundle` is committed on its branch.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      minor-and-patch:
        update-types: [minor, patch]
    ignore:
      # The command line supports Node 20, and the next majors of these need or describe a later one.
      - dependency-name: '@types/node'
        update-types: ['version-update:semver-major']
      - dependency-name: fast-check
        update-types: ['version-update:semver-major']
      - dependency-name: vitest
        update-types: ['version-update:semver-major']
      # TypeScript 7 crashes ncc and typescript-eslint.
      - dependency-name: typescript
        update-types: ['version-update:semver-major']

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ['*']
