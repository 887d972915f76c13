## Warum eine Notation oder ein Link abgelehnt wird

record-at-line = Zeile { $number }, „{ $text }“: { $cause }
record-too-large = die Eingabe ist größer als 1 MB, und das ist keine Notation und kein Link
record-too-many-moves = eine Notation hat höchstens { $limit } Züge
record-not-found = hier steht keine Notation: Sie beginnt mit der Zeile „cairn 1“
record-later-version = diese Notation hat ein neueres Format; zum Lesen muss Cairn aktualisiert werden
record-version-zero = diese Version gibt es nicht: Die erste ist „cairn 1“
record-no-game = der Kopf muss zuerst das Spiel nennen, mit „game glen-more“ oder „game moai“
record-unknown-game = das Spiel „{ $name }“ ist hier unbekannt
record-unknown-option = dieses Spiel hat keine solche Option; es hat { $known }
record-unknown-seat-kind = auf „seat“ folgt „human“ oder ein Computergegner; das sind { $bots }
record-bot-of-other-game = dieser Computergegner spielt dieses Spiel nicht
record-too-many-seats = eine Partie hat höchstens { $limit } Plätze
record-repeated-line = eine Notation hat nur eine Zeile „{ $keyword }“
record-unknown-line = das ist weder eine Kopfzeile noch ein Zug
record-header-after-move = die Kopfzeilen stehen vor dem ersten Zug
record-bad-number = hier muss eine ganze Zahl von 0 bis { $largest } stehen
record-bad-encoding = dieser Name hat eine unbekannte Kodierung; speichere die Datei als UTF-8
resign-no-such-seat = auf „resign“ folgt die Nummer eines Platzes, von 1 bis { $count }
resign-twice = Platz { $seat } hat schon aufgegeben
resign-after-the-end = die Partie ist zu Ende, also kann niemand mehr aufgeben
record-needs-version = eine Notation mit „{ $keyword }“ beginnt mit der Zeile „cairn 2“

link-not-found = dieser Link enthält keine Partie: Der Teil nach seinem „#“ beginnt mit „cairn“
link-cut = dieser Link ist abgeschnitten; lass ihn dir vollständig schicken
link-altered = dieser Link wurde unterwegs gekürzt oder verändert; lass ihn dir noch einmal schicken
link-too-long = dieser Link ist viel länger als der jeder Partie
link-later-version = dieser Link hat ein neueres Format; zum Lesen muss Cairn aktualisiert werden
link-other-rules = dieser Link stammt von einem Cairn mit anderen Regeln; eines von beiden muss aktualisiert werden
link-is-invitation = das ist eine Einladung an einen Live-Tisch und enthält keine Partie; öffne sie im Browser
link-is-puzzle = dieser Link führt zu einem Rätsel, das hier unbekannt ist
link-names-no-place = Dieser Link nennt keine Stellung oder wurde davor abgeschnitten. Das Brett zeigt den Anfang der Partie.
input-not-found = hier steht keine Partie: Eine Notation beginnt mit der Zeile „cairn 1“, und ein Link enthält „#cairn“
input-not-plain-text = dies wurde als { $format } gespeichert, nicht als reiner Text; nimm die Originaldatei, oder speichere es noch einmal als reinen Text
input-bad-encoding = dieser Text hat eine unbekannte Kodierung; speichere ihn als UTF-8
record-first-line-altered = die erste Zeile einer Notation lautet nur „cairn 1“; entferne die Anführungszeichen, Aufzählungszeichen oder Formatierungen, die ein Editor hinzugefügt hat
record-lines-joined = diese Notation hat ihre Zeilenumbrüche verloren; bitte um die Datei oder um einen Link

head-start-shape = ein Vorsprung nennt einen Platz, was er erhält und wie viel, etwa „head-start 2 points 10“
head-start-no-such-seat = ein Vorsprung gilt für einen der Plätze, von 1 bis { $count }
head-start-unknown-gift = diesen Vorsprung hat das Spiel nicht; es hat { $known }
head-start-too-large = ein Vorsprung in „{ $gift }“ beträgt höchstens { $most }
head-start-repeated = Platz { $seat } hat schon einen Vorsprung in „{ $gift }“
set-not-in-this-game = die Zahlen dieses Spiels lassen sich nicht ändern; nur Moai hat „set“-Zeilen

header-empty = hier stehen keine Kopfzeilen
header-of-other-game = gespielt werden soll { $game }
link-is-set = das ist der Link eines Wertesatzes für Moai; er enthält keine Partie
link-is-deal = das ist der Link einer Auslage unter Freunden; öffne ihn im Browser
