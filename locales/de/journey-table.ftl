journey-title-glen-more = Durchs Hochland
journey-title-moai = Der Inselpfad
journey-stops = Die zwölf Stationen
journey-standing = Dein Fortschritt
journey-stop = Station { $number }: { $name }
journey-rivals = { $count } von { $of } Gegnern geschlagen
journey-total-stars = Sterne
journey-total-rivals = Gegner
journey-learn = Neu im Spiel? Erst lernen
journey-unbeaten = In einer ganzen Partie noch ungeschlagen
journey-beaten = Geschlagen
journey-beaten-with-help = Mit Hilfe geschlagen

journey-try = Versuchen
journey-go-on = Fortsetzen
journey-again = Noch mal
journey-start-again = Die Aufgabe neu beginnen
journey-next = Weiter
journey-map = Karte
journey-idea = Die Idee
journey-watch = Eine Lösung ansehen
journey-pause = Pause
journey-witness = Lotse
journey-star-number = Stern { $number }:
journey-met = erfüllt
journey-open = noch nicht erfüllt
journey-lost = verfehlt
journey-rule = Die Anzeigen zählen, als wäre jetzt Schluss. Sterne gibt es am Ende, und jeder setzt die vorigen voraus. Die Verteilung ist bei jedem Versuch gleich. Mit einem Tipp oder einer Rücknahme vor eine Ziehung gibt es höchstens einen Stern.
journey-helped = Mit Hilfe gibt es höchstens einen Stern.
stake-stars-question = Auf zwei Sterne verzichten?
stake-stars-warning = Danach bringt dieser Versuch höchstens einen Stern. Ein neuer Versuch kann wieder alle drei bringen.

journey-earned = { $count ->
    [0] Diesmal kein Stern
    [1] Geschafft, ein Stern
    [2] Geschafft, zwei Sterne
   *[other] Alle drei Sterne
}
journey-resigned = Du hast diesen Versuch aufgegeben.
journey-lacking = Verfehlt: { $need } ({ $gauge })
journey-witnessed = So kann es gehen
journey-witnessed-text = Deine Sterne bringt dein eigener Versuch.
journey-first-win = { $help ->
    [assisted] Du hast { $name } geschlagen, mit Hilfe
   *[other] Du hast { $name } geschlagen
}
journey-see-map = Auf der Karte ansehen
