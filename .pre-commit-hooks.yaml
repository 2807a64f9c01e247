- id: cmddict-lint
  name: cmddict lint
  description: Finds the Claude Code calls that the pinned release refuses or misreads.
  entry: cmddict lint --
  language: node
  types: [text]
  require_serial: true
