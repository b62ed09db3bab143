# yaml-language-server: $schema=puzzlepress.schema.json
#
# "puzzlepress build" makes these documents and puts them into out/.
# "puzzlepress build --watch" does it again whenever you save.

language: en        # en, de or de-AT
paper: A4           # A3, A4, A5, Letter or Legal
seed: first try     # any other text gives other numbers

documents:
  # A worksheet of your own: open pizza.md and change it.
  - template: pizza.md
    # Remove the # from the next line, and everybody gets their own numbers.
    # pupils: [Ana, Ben, Chiara]

  # One of the built-in worksheets; "puzzlepress list" shows them all.
  - puzzle: shoes
    level: 1        # 1, 2 or 3

  # Cards to cut out.
  - puzzle: dobble
    template: deck
    params:
      symbols_per_card: 6
      # symbols: my-photos    # a folder of your own pictures
