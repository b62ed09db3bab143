length: length of thread
circumference: circumference
thickness: thickness
height: height
core: core
layer: layer {1}
count_layer: "{1} layer"
count_layers: "{1} layers"
count_turn: "{1} turn"
count_turns: "{1} turns"
last_layer: in last layer
not_to_scale: not to scale
length_axis: length of thread in {1}
turns_axis: turns
upper_bound: "upper bound: {1}"
real_spool: "real spool: {1}"
flat_spool: "flat spool: {1}"
