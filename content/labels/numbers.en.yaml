decimal_mark: "."
thousands_mark: ","
percent: "{1}%"
column_mark: ","
