round: Runde {1}
rounds: Runden
draw: "{1}. Zug"
match: Treffer
matches: Treffer
miss: daneben
hit: Trefferrunde?
pile: Stapel
drawn: schon gezogen
hits_axis: Anzahl der Trefferrunden
rounds_axis: Anzahl der Runden
chance_axis: Wahrscheinlichkeit in %, gerundet
no_hit_axis: Wahrscheinlichkeit für „kein Treffer“ in %
