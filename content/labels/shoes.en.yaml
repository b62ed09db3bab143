unnamed: "colour {1}"
left: left
right: right
left_foot: left foot
right_foot: right foot
left_initial: L
right_initial: R
swapped: wrong feet
two_left: two left shoes

# A colour's printed name; NAME_also lists further names that `colours` accepts.
red: red
blue: blue
yellow: yellow
green: green
orange: orange
purple: purple
purple_also: violet
pink: pink
brown: brown
grey: grey
grey_also: gray
turquoise: turquoise
turquoise_also: cyan
black: black
white: white
beige: beige
beige_also: cream
navy: navy
navy_also: dark blue, navy blue
lime: lime
lime_also: light green
gold: gold
gold_also: golden
silver: silver
olive: olive
maroon: maroon
maroon_also: dark red, burgundy
light_blue: light blue
light_blue_also: sky blue
dark_green: dark green
magenta: magenta
mint: mint
lilac: lilac
coral: coral
teal: teal
