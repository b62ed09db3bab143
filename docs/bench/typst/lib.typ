#let pupils = csv("../class.csv", delimiter: ";", row-type: dictionary)
#let seed = int(sys.inputs.at("seed", default: "2026"))
// No built-in random numbers: shuffle each parameter pool once, deal one entry per pupil.
#let shuffle(a, s) = {
  for i in range(a.len() - 1, 0, step: -1) {
    s = calc.rem(s * 48271, 2147483647)
    let j = calc.rem(s, i + 1)
    (a.at(i), a.at(j)) = (a.at(j), a.at(i))
  }
  a
}
#let pairs(a, b) = a.map(x => b.map(y => (x, y))).join()
#let urns = shuffle(pairs(range(3, 9), range(3, 9)), seed + 1)
#let spools = shuffle(pairs(range(20, 42, step: 2), (50, 60, 75, 80)), seed + 2)
#let bars = shuffle(pairs(range(2, 6), range(6, 14)), seed + 3)
#let dobble = shuffle(pairs((3, 4, 5, 6, 8, 9), range(1, 6)), seed + 4)
#let de(x, d) = {
  let n = int(calc.round(x * calc.pow(10, d)))
  let f = str(calc.rem(n, calc.pow(10, d)))
  str(calc.quo(n, calc.pow(10, d))) + "," + "0" * (d - f.len()) + f
}
#let squares(rows) = block(width: 165mm, height: rows * 5mm, {
  set line(stroke: 0.3pt + luma(130))
  for x in range(34) { place(dx: x * 5mm, line(angle: 90deg, length: rows * 5mm)) }
  for y in range(rows + 1) { place(dy: y * 5mm, line(length: 100%)) }
})
#let sheet(i, key) = {
  let p = pupils.at(i)
  let (r, b) = urns.at(i); let (d, w) = spools.at(i)
  let (h, c) = bars.at(i); let (k, m) = dobble.at(i)
  let n = r + b; let cards = k * k - k + 1
  let g = calc.gcd(r * (r - 1), n * (n - 1))
  let pts = (3, 4, 4, 3)
  let task(no, title, rows, body, sol) = block(breakable: false, below: 7mm)[
    #heading(level: 2, outlined: false)[Aufgabe #no: #title #box(width: 1fr) #text(11pt, weight: 400)[\_\_\_ / #pts.at(no - 1) P.]]
    #body
    #if key { block(width: 100%, inset: 3mm, stroke: 0.8pt)[*Lösung:* #sol] } else { squares(rows) }
  ]
  set text(lang: "de", size: 12pt)
  set page(paper: "a4", margin: (left: 25mm, right: 20mm, y: 20mm), footer: context text(9pt)[
    #p.Name · Variante #(i + 1) · Startwert #seed #box(width: 1fr) #if key [LÖSUNG ·] Seite #counter(page).display()])
  counter(page).update(1)
  grid(columns: (1fr, auto, auto), gutter: 6mm, [Name: *#p.Name*], [Klasse: #p.Klasse], [Datum: #box(width: 28mm, stroke: (bottom: 0.5pt))])
  heading[#if key [Lösung:] Mathematik im Spiel #box(width: 1fr) #text(11pt, weight: 400)[\_\_\_ / #pts.sum() P.]]
  task(1, [Dobble], 11)[
    Zeigt jede Karte $k$ Symbole, so gibt es höchstens $N = k^2 - k + 1$ Karten.
    *Ergänze* die Tabelle. *Berechne*, wie viele Kartenpaare es für $k = #k$ gibt, wenn #m Karte(n) fehlen.
    #table(columns: (auto,) + (18mm,) * 3, rows: 9mm, align: center + horizon,
      [Symbole $k$], ..(2, k, 12).map(str), [Karten $N$], ..(2, k, 12).map(x => if key { strong(str(x * x - x + 1)) }))
  ][$N = #k^2 - #k + 1 = #cards$. Es bleiben #(cards - m) Karten: $ binom(#str(cards - m), 2) = (#(cards - m) dot #(cards - m - 1)) / 2 = #calc.binom(cards - m, 2) $]
  task(2, [Karten ziehen], 14)[
    Im Stapel liegen #r rote und #b schwarze Karten. Du ziehst zwei ohne Zurücklegen.
    *Berechne* die Wahrscheinlichkeit für zwei rote Karten. Runde auf Zehntelprozent.
  ][$ P = #r / #n dot #(r - 1) / #(n - 1) = #calc.quo(r * (r - 1), g) / #calc.quo(n * (n - 1), g) approx #de(100 * r * (r - 1) / (n * (n - 1)), 1) thin % $]
  if not key { pagebreak() }
  task(3, [Faden auf der Spule], 14)[#grid(columns: (1fr, auto), gutter: 6mm,
    [Auf der Spule liegen #w Windungen in einer Lage. *Berechne* die Fadenlänge $L = n dot pi dot d$ in Metern. Runde auf zwei Dezimalstellen.],
    circle(radius: 12mm, inset: 0pt, { place(center + horizon, line(length: 24mm)); place(center + horizon, dy: -3mm, text(9pt)[#d mm])}))
  ][$L = #w dot pi dot #d "mm" approx #de(w * calc.pi * d / 1000, 2) "m"$]
  task(4, [Chomp], 14)[
    Du wählst ein Stück und isst alle Stücke rechts und oberhalb davon mit. Wer × essen muss, verliert. *Begründe*, wie viele erste Züge nicht sofort verlieren.
    #grid(columns: (6mm,) * c, rows: (6mm,) * h, stroke: 0.8pt, align: center + horizon, grid.cell(x: 0, y: h - 1, fill: luma(210))[×])
  ][Jedes Stück außer × ist wählbar: $#h dot #c - 1 = #(h * c - 1)$ Züge.]
}
