length: Fadenlänge
circumference: Umfang
thickness: Dicke
height: Höhe
core: Kern
layer: "{1}. Lage"
count_layer: "{1} Lage"
count_layers: "{1} Lagen"
count_turn: "{1} Windung"
count_turns: "{1} Windungen"
last_layer: in letzter Lage
not_to_scale: nicht maßstäblich
length_axis: Fadenlänge in {1}
turns_axis: Windungen
upper_bound: "obere Schranke: {1}"
real_spool: "echte Spule: {1}"
flat_spool: "flache Spule: {1}"
