language: de
documents:
  - template: worksheet.md
    pupils: class.csv
