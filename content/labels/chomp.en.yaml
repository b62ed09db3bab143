square: "({1},\u00a0{2})"
bite_at: A bite at {1}
first_bites: A bites
second_bites: B bites
second_loses: B loses
corner: the corner bite
reply: a reply
winner: "Winner:"
