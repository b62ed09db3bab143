day: "{1}. {2}"
date: "{1} {2}"
weekday_1: Montag
weekday_2: Dienstag
weekday_3: Mittwoch
weekday_4: Donnerstag
weekday_5: Freitag
weekday_6: Samstag
weekday_7: Sonntag
short_weekday_1: Mo
short_weekday_2: Di
short_weekday_3: Mi
short_weekday_4: Do
short_weekday_5: Fr
short_weekday_6: Sa
short_weekday_7: So
month_1: Januar
month_2: Februar
month_3: März
month_4: April
month_5: Mai
month_6: Juni
month_7: Juli
month_8: August
month_9: September
month_10: Oktober
month_11: November
month_12: Dezember
