resign = Aufgeben
resign-as = { $name } gibt auf
resign-question = Diese Partie aufgeben?
resign-cancel = Weiterspielen
resign-ends = Die Partie endet sofort und zählt als Niederlage. Das lässt sich nicht zurücknehmen.
resign-goes-on = Der Computer spielt auf diesem Platz weiter und wird Letzter, egal mit wie vielen Punkten. Das zählt als Niederlage und lässt sich nicht zurücknehmen.
resign-ended = { $name } hat aufgegeben.
resign-played-on = { $name } hat aufgegeben. Der Computer spielt auf dem Platz weiter.
resign-standing-in = Der Computer spielt für { $name }
resign-won = { $name } gewinnt durch Aufgabe
resign-no-final-scoring = Das sind die Punkte zum Zeitpunkt der Aufgabe. Zur Schlusswertung kam es nicht.
resigned-name = { $name } (aufgegeben)

fair-seats = Bis zum Ende der Partie lässt sich der Platz eines Freundes nicht an diesem Gerät spielen. Hast du den falschen Platz gewählt, lösche die Partie in der Bibliothek endgültig und öffne den Link noch einmal.
fair-undo = Mit Freunden anderswo gilt ein Zug, sobald danach gezogen, gewürfelt oder etwas aufgedeckt wurde.
fair-computer = Nur dein Freund kann seinen Platz dem Computer geben, denn der würde seine Karten ausspielen.
fair-no-branch = Diese Partie mit Freunden ist nicht zu Ende, und eine Kopie würde ihre Geheimnisse zeigen. Sobald sie vorbei ist, kannst du ab hier weiterspielen.
fair-branched = Das ist eine neue Partie, in der anderes gezogen wird, weil die mit deinen Freunden nicht zu Ende ist.
