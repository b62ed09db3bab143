round: Round {1}
rounds: rounds
draw: Draw {1}
match: match
matches: matches
miss: miss
hit: Hit?
pile: pile
drawn: already drawn
hits_axis: number of hits
rounds_axis: number of rounds
chance_axis: probability in %, rounded
no_hit_axis: probability of no hit in %
