square: "({1};\u00a0{2})"
bite_at: Ein Biss bei {1}
first_bites: A beißt
second_bites: B beißt
second_loses: B verliert
corner: der Eckbiss
reply: eine Antwort
winner: "Gewonnen hat:"
