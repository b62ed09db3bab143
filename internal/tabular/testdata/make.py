"""Writes the workbooks in this folder with two libraries that store text differently."""
import datetime

import openpyxl
import xlsxwriter

book = openpyxl.Workbook()
book.active.title = "Empty"
sheet = book.create_sheet("7b")
sheet["B1"] = "Klassenliste 7b"
for number, row in enumerate([
    ["Nr.", "Name", "Vorname", "Geburtsdatum", "Schriftgröße"],
    [1, "Müller", " Jörg", datetime.date(2012, 3, 4), 16],
    [2, "Weiß", "Zoe\u0308", None, 11.5],
], 3):
    for column, value in enumerate(row, 2):
        sheet.cell(number, column, value)
choices = book.create_sheet("Choices")
choices["A1"] = "7a"
choices.sheet_state = "hidden"
book.save("openpyxl.xlsx")

with xlsxwriter.Workbook("xlsxwriter.xlsx") as book:
    sheet = book.add_worksheet()
    sheet.write_string("A1", "=1+1")
    sheet.write_rich_string("B1", "Anna ", book.add_format({"bold": True}), "<&> Lena")
    sheet.write_formula("C1", '="Be"&"n"', None, "Ben")
    sheet.write_string("D1", "a\r\nb _x0041_")
    sheet.write_boolean("E1", True)
    for column, (value, code) in enumerate([(7, "000"), (0.5, 9), (0.75, 12), (0.1 + 0.2, "General"), (16, '0 "pt"')]):
        sheet.write_number(1, column, value, book.add_format({"num_format": code}))
