picture: picture {1}
game: Find the Match
glue: glue
contents: "{1} cards with {2} symbols each"
calibration_title: Lining up the backs
calibration_1: Print this leaf on both sides, just as you will print the cards.
calibration_2: Hold it against a window, with the scales towards you and upright.
calibration_3: The cross shows through. Read off where it meets each scale,
calibration_4: and set back_offset_x and back_offset_y to these values.
row: row
step: step {1}
