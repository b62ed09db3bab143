calendar: Calendar
numbered: Calendar {1}
common: Common year
leap: Leap year
common_title: A common year that begins on a {1}
leap_title: A leap year that begins on a {1}
after_common: "{1} days, following a common year"
after_leap: "{1} days, following a leap year"
days: "{1} days"
years: Years from {1} to {2} with this calendar
years_repeating: Years from {1} to {2} with this calendar; from {3} to {4}, they repeat every 400 years
one_year: The calendar for
unused: No year from {1} to {2} uses this calendar.
unused_by_one: The year {1} does not use this calendar.
week: Wk
sunday_weeks: Week numbers run from Monday to Sunday, so each Sunday ends the week of the row before.
by_first_day: The calendars by the weekday of {1}
year: Year
how_often: How often each weekday occurs
one_day: +1 day
