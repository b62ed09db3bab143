and: "{1} and {2}"
key: Answer key
key_title: "{1}: answer key"
name: Name
page: page {1} of {2}
variant: variant {1}
point: "{1} point"
points: "{1} points"
print_at_full_size: Print at 100% (actual size)
flip_long: Both sides, flip on long edge
flip_short: Both sides, flip on short edge
ruler: 50 mm
"yes": "yes"
"no": "no"
money: "{2}{1}"
fold: Fold here, glue, then cut
group: Group {1}
marking_grid: Answers at a glance
class: Class
variant_column: Variant
task: Task {1}
workbook: Workbook
see_key: see the worked key
answers: Answers
level: Level
part: Part {1}
