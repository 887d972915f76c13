## The rules reference

rules-title = Regeln für { $game }
rules-options = Optionen
rules-ruling = Unsere Auslegung
rules-ours = Unser Entwurf
rules-legend = „Unsere Auslegung“ kennzeichnet Fälle, die die veröffentlichten Regeln offenlassen, „Unser Entwurf“ das, was wir selbst erdacht haben.
rules-learn = Spielend lernen
rules-play = Partie beginnen

## The coach

learn-coach = Einführung
learn-learner = Neuling
learn-progress = { $done } von { $steps } Schritten geschafft
learn-hurry = Schneller
learn-next = Weiter
learn-back = Voriger Schritt
learn-leave = Einführung verlassen
learn-show = Zeig es mir
learn-retry = Neu aufbauen
learn-nudge-play = Der Zug ist erlaubt, aber folge vorerst der Markierung.
learn-nudge-read = Noch kein Zug: Lies erst weiter.
learn-astray = Die Partie ist vom Weg der Lektion abgekommen, aber dieser Schritt lässt sich neu aufbauen.
learn-done-title = Du kannst es jetzt
learn-done = Spiele diese Partie allein zu Ende oder beginne eine neue. In beiden kannst du jederzeit einen Tipp holen und die Regeln nachlesen.
learn-play-on = Weiterspielen
learn-new-game = Neue Partie
