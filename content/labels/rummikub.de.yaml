black: Schwarz
red: Rot
orange: Orange
blue: Blau
joker: Joker
tile: "{1}\u00a0{2}"
group: "Gruppe: 21 Punkte"
run: "Reihe: 18 Punkte"
