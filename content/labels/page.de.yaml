and: "{1} und {2}"
key: Lösungen
key_title: "{1}: Lösungen"
name: Name
page: Seite {1} von {2}
variant: Variante {1}
point: "{1} Punkt"
points: "{1} Punkte"
print_at_full_size: "Mit 100\u202f% drucken (tatsächliche Größe)"
flip_long: Beidseitig, lange Kante
flip_short: Beidseitig, kurze Kante
ruler: 50 mm
"yes": ja
"no": nein
money: "{1}\u00a0{2}"
fold: Hier falten, kleben, dann ausschneiden
group: Gruppe {1}
marking_grid: Ergebnisse im Überblick
class: Klasse
variant_column: Variante
task: Aufgabe {1}
workbook: Arbeitsheft
see_key: siehe Lösungsblatt
answers: Ergebnisse
level: Niveau
part: Teil {1}
