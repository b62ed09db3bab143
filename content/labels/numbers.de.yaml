decimal_mark: ","
thousands_mark: "\u202f"
percent: "{1}\u202f%"
column_mark: ";"
