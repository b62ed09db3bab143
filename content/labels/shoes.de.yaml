unnamed: "Farbe {1}"
left: linker
right: rechter
left_foot: linker Fuß
right_foot: rechter Fuß
left_initial: L
right_initial: R
swapped: falscher Fuß
two_left: zwei linke

# A colour's printed name; NAME_also lists further names that `colours` accepts.
red: rot
blue: blau
yellow: gelb
green: grün
green_also: grun
orange: orange
purple: lila
purple_also: violett
pink: rosa
brown: braun
grey: grau
turquoise: türkis
turquoise_also: turkis
black: schwarz
white: weiß
beige: beige
beige_also: creme
navy: dunkelblau
navy_also: marine, marineblau
lime: hellgrün
gold: gold
silver: silber
silver_also: silbern
olive: oliv
olive_also: olivgrün
maroon: weinrot
maroon_also: dunkelrot, bordeaux
light_blue: hellblau
light_blue_also: himmelblau
dark_green: dunkelgrün
magenta: magenta
mint: mint
mint_also: mintgrün
lilac: flieder
coral: koralle
teal: petrol
