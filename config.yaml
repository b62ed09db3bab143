# "puzzlepress build" makes every document below, and its key, in out/.
# docs/config.md explains all settings; "puzzlepress list PUZZLE" shows a puzzle's parameters.

# These hold for every document that does not set its own.
language: en          # en, de or de-AT
paper: A4             # A3, A4, A5, Letter or Legal
seed: puzzlepress     # any other text gives other numbers and another shuffle
out: out

documents:
  # Dobble: 57 cards to cut out. "template: kit" adds rules and a box.
  - puzzle: dobble
    template: deck
    params:
      symbols_per_card: 8   # 3 to 14
      size: 85 mm
      # symbols: my-photos  # a folder of pictures, or a list of words

  # With no template, a document is the puzzle's worksheet, with numbers drawn from the seed.
  - puzzle: dobble
    # level: 1              # 1 (ages 10 to 12), 2 (13 to 15, the default) or 3
    # pupils: class-7b.csv  # a sheet with its own numbers for everybody

  # The 14 calendars that serve for every year.
  - puzzle: calendar
    template: perpetual
    params:
      first_year: 2000
      last_year: 2099
  - puzzle: calendar

  # Thread on a spool, layer by layer.
  - puzzle: spool
    template: table
    params:
      length: 50 m
      circumference: 5 cm
      thickness: 1 mm
      height: 3 cm
  - puzzle: spool

  # Every way to wear some pairs of shoes.
  - puzzle: shoes
    template: list
  - puzzle: shoes

  # Guessing tarot cards: cards to cut out, and a tally sheet.
  - puzzle: tarot
    template: experiment
  - puzzle: tarot

  # Rummikub racks: can they open?
  - puzzle: rummikub
    template: hands
  - puzzle: rummikub

  # Chomp: the rules, and bars to play on.
  - puzzle: chomp
    template: boards
  - puzzle: chomp
