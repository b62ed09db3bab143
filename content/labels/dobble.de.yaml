picture: Bild {1}
game: Finde das Paar
glue: kleben
contents: "{1} Karten mit je {2} Symbolen"
calibration_title: Rückseiten ausrichten
calibration_1: Drucke dieses Blatt beidseitig, genau so wie später die Karten.
calibration_2: Halte es gegen ein Fenster, die Skalen aufrecht und zu dir gewandt.
calibration_3: Das Kreuz scheint durch. Lies ab, wo es die beiden Skalen trifft,
calibration_4: und trage die Werte als back_offset_x und back_offset_y ein.
row: Zeile
step: Schritt {1}
