version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      # German words in tests look like misspelt English.
      mode: restricted
    depguard:
      rules:
        gofpdf:
          files: ["$all", "!**/internal/pdf/**"]
          deny:
            - pkg: github.com/jung-kurt/gofpdf
              desc: only internal/pdf writes PDF
        goldmark:
          files: ["$all", "!**/internal/sheet/**"]
          deny:
            - pkg: github.com/yuin/goldmark
              desc: only internal/sheet reads Markdown
        generators:
          files: ["**/generator/**", "!$test"]
          deny:
            - { pkg: example.com/puzzlepress/internal/sheet, desc: generators know nothing of Markdown }
            - { pkg: example.com/puzzlepress/internal/doc, desc: generators know nothing of documents }
            - { pkg: example.com/puzzlepress/internal/layout, desc: generators know nothing of pages }
            - { pkg: example.com/puzzlepress/internal/pdf, desc: generators know nothing of PDF }
            - { pkg: example.com/puzzlepress/internal/config, desc: generators get checked arguments }
            - { pkg: example.com/puzzlepress/internal/build, desc: data flows from generators to the build }
        engine:
          files: ["**/internal/**", "!$test"]
          deny:
            - pkg: example.com/puzzlepress/generator/
              desc: the engine knows no puzzle by name
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
