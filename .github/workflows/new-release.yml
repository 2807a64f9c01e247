# Takes in the releases of Claude Code that are new on npm, and proposes what changed as a pull request.
name: New release

on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:

permissions: {}

concurrency: new-release

jobs:
  # The releases run here, so this job has no token that can write.
  probe:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Install the sandbox
        # Ubuntu keeps user namespaces from programs that have no AppArmor profile.
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - name: Probe
        run: |
          mkdir "$RUNNER_TEMP/result"
          node dist/cmddict.cjs probe > "$RUNNER_TEMP/result/report.txt"
          git add dictionary/claude
          git diff --cached > "$RUNNER_TEMP/result/changes.patch"
      - uses: actions/upload-artifact@v4
        with:
          name: result
          path: ${{ runner.temp }}/result

  propose:
    needs: probe
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: result
          path: ${{ runner.temp }}/result
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          result="$RUNNER_TEMP/result"
          [ -s "$result/changes.patch" ] || exit 0
          # An open one may hold entries that someone is writing. Later releases are taken in once it is merged.
          [ -z "$(gh pr list --head new-release --json number --jq '.[].number')" ] || exit 0
          git switch --create new-release
          git apply --index "$result/changes.patch"
          title="Measure Claude Code $(jq --raw-output 'keys_unsorted | last' dictionary/claude/observed/releases.json)"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "$title"
          git push --force origin new-release
          { echo '```'; cat "$result/report.txt"; echo '```'; } | gh pr create --title "$title" --body-file -
