# `npx lerna version` pushes the tag that starts this.
name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: write
  id-token: write
jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - run: npm test
      - run: npm run test:packed
      - name: Attach the tarballs to a GitHub release
        run: gh release create "$GITHUB_REF_NAME" dist/packs/*.tgz --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      # Both use npm's trusted publishing, so there is no token.
      - name: Publish the host and the plugins
        run: npx lerna publish from-package --yes
      - name: Publish the whole product
        run: npm publish "./dist/packs/cmddict-${GITHUB_REF_NAME#v}.tgz"
