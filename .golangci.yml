version: "2"
run:
  timeout: 30m
  tests: true
linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, rowserrcheck, unconvert, usestdlibvars]
  settings:
    misspell:
      ignore-rules: [cancelled, profesor]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
