calendar: Kalender
numbered: Kalender {1}
common: Gemeinjahr
leap: Schaltjahr
common_title: Gemeinjahr, das an einem {1} beginnt
leap_title: Schaltjahr, das an einem {1} beginnt
after_common: "{1} Tage, nach einem Gemeinjahr"
after_leap: "{1} Tage, nach einem Schaltjahr"
days: "{1} Tage"
years: Jahre von {1} bis {2} mit diesem Kalender
years_repeating: Jahre von {1} bis {2} mit diesem Kalender; von {3} bis {4} wiederholen sie sich alle 400 Jahre
one_year: Der Kalender für
unused: Kein Jahr von {1} bis {2} hat diesen Kalender.
unused_by_one: Das Jahr {1} hat einen anderen Kalender.
week: KW
sunday_weeks: Kalenderwochen gehen von Montag bis Sonntag; jeder Sonntag zählt also noch zur Woche davor.
by_first_day: Die Kalender nach dem Wochentag am {1}
year: Jahr
how_often: So oft kommt der Wochentag vor
one_day: +1 Tag
