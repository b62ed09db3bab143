# Build these with: puzzlepress build docs/examples/config.yaml --out out
documents:
  - template: drill.md
    variants: 2
  - template: ladder.md
    language: de
  - template: kite.md
    params: {length: 100 m}

  # Teaching decks: each line of a list is one symbol, with a face in each column.
  - {id: times-tables, puzzle: dobble, template: deck, params: {symbols: times-tables}}
  - {id: fractions, puzzle: dobble, template: deck, params: {symbols: fractions}}
  - {id: english-german, puzzle: dobble, template: deck, params: {symbols: english-german}}
