black: black
red: red
orange: orange
blue: blue
joker: joker
tile: "{1}\u00a0{2}"
group: "a group: 21 points"
run: "a run: 18 points"
