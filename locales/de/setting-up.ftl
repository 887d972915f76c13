stepper-less = Weniger: { $what }
stepper-more = Mehr: { $what }
stepper-range = Diese Zahl reicht von { $least } bis { $most }.
rules-own = In dieser Partie
deal-number = Verteilung Nummer { $number }
own-rules-when-invited = So war es, als die Einladung entstand. Der Tisch zeigt, was jetzt gilt.
own-rules-untold = Dieser Tisch hat eigene Regeln, zu viele für eine Einladung. Du siehst sie, sobald du dort bist.

## Setting up

setup-deal = Nummer der Verteilung
setup-deal-random = Zufällig
setup-deal-detail = Dieselbe Nummer verteilt immer gleich; die Partie wird dann nicht gewertet. Die Nummer einer beendeten Partie steht in ihrem Menü.
setup-own-rules-unrated = Mit Vorsprung oder eigenen Werten wird eine Partie nicht gewertet und zählt nicht zu deinen Bestwerten.
setup-refused = So lässt sich nicht spielen: { $cause }.
setup-numbers-of-table = Die des Tisches
setup-set-unplayable = „{ $name }“ steht nicht zur Wahl, da es noch nicht spielbar ist.
setup-box-enter = Meine Schachtel: echte Werte eingeben
head-start-none = keiner
head-start-brief = { $name }: { $gifts }
head-start-clear = Vorsprünge löschen
head-start-advice = Ein Vorsprung kommt zu dem hinzu, was die Regeln geben. Punkte sind am einfachsten: Probiere 20 für Neulinge und passe sie nach jeder Partie an.
head-start-suggested = Für eine ausgeglichene Partie schlägt Cairn { $gift } für { $name } vor.
head-start-matched = Die beiden sind auch ohne etwa gleich stark.
head-start-guess = Du hast noch keine Wertungszahl, also ist das grob geschätzt.
head-start-take = { $gift } geben
head-start-gift = { $gift } für { $name }
gift-name-points = Punkte
gift-name-coins = Münzen
gift-name-barrels = Fässer
gift-name-chieftains = Häuptlinge
gift-name-wood = Holz
gift-name-cards = Karten

## My box

box-title = Meine Schachtel
box-lead = Die echten Karten und Statuen von Moai lagen uns nicht vor, also sind die von Cairn erfunden. Wenn du das Spiel besitzt, übertrage sie hier aus deiner Schachtel und spiele damit. Oder ändere nur ein, zwei Werte.
box-disasters = Was die Katastrophen bewirken, bleibt unser Entwurf und lässt sich nicht ändern. Wähle für eine echte Karte die Art, die ihr am nächsten kommt.
box-new = Mit dem Standardsatz beginnen
box-another = Weiteren Satz beginnen
box-all = Alle meine Sätze
box-gone = Dieser Satz ist nicht auf diesem Gerät oder wurde gelöscht.
box-name = Name dieses Satzes
box-unnamed = Satz ohne Namen
box-kept = Jede Änderung wird sofort gespeichert, du kannst also jederzeit unterbrechen.
box-unchanged = Noch weicht nichts vom Standardsatz ab.
box-changes = Abweichungen vom Standardsatz
box-total-agrees = Insgesamt { $total }, wie veröffentlicht
box-total-differs = Insgesamt { $total }; veröffentlicht sind { $published }
box-agrees = Wie veröffentlicht
box-differs = Veröffentlicht: { $published }
box-epoch-cards = Epochenkarten
box-epoch-cards-how = Sortiere deine Karten nach Epochen. Tippe hier auf die erste Karte, gleiche sie deiner an und gehe zur nächsten. Die Reihenfolge ist egal.
box-epoch-progress = { $entered } von { $count } eingegeben
box-card = Epoche { $epoch }: Karte { $number } von { $count }
box-card-entered = Eingegeben.
box-card-add = Karte hinzufügen
box-card-add-to = Karte zu Epoche { $epoch } hinzufügen
box-card-remove = Diese Karte entfernen
box-card-remove-detail = Der Satz hat dann eine Epochenkarte weniger.
box-card-previous = Vorige Karte
box-card-next = Nächste Karte
box-card-last = Fertig
box-card-kind = Art
box-card-wood = Holz, das wächst
box-card-cards = Erhaltene Karten
box-card-withdraw = Zurückgeholte Arbeiter
box-card-higher = Mehr als 6 Karten oder Arbeiter
box-admiral = Der Admiral beendet die Partie, also bleibt er immer dabei.
box-statues-how = Entferne zuerst unsere, um deine einzugeben. Tippe dann auf die Höhe jeder Statue. Ein Tipp auf eine Statue entfernt sie.
box-no-statues = es gibt keine Statue zu meißeln
box-statue-add = Statue der Höhe { $height } hinzufügen
box-statue-remove = Statue der Höhe { $height } entfernen
box-statues-clear = Alle entfernen
box-statues-clear-detail = Danach fügst du deine eigenen hinzu, jede mit einem Tipp.
box-fallen = Eine gestürzte Statue zählt
box-fallen-half = Die Hälfte
box-fallen-nothing = Nichts
box-cards = Rapa-Nui-Karten
box-workers = Arbeiter
box-island = Die Insel
box-strength = Stärke { $strength }
box-players = { $count } Clans
box-play = Mit diesem Satz spielen
box-share = Link teilen
box-delete = Diesen Satz löschen
box-delete-detail = Partien, die damit begonnen wurden, behalten ihre Werte.
box-remove = Entfernen
box-delete-confirm = Löschen
box-linked = Das ist ein Wertesatz für Moai. Behalte ihn, dann kannst du damit spielen oder ihn ändern.
box-linked-known = Diesen Wertesatz für Moai hast du schon.
box-keep = Diesen Satz behalten
box-open = Öffnen

## Try this set

trial-title = Diesen Satz erproben
trial-lead = Der Computer spielt bis zu { $games } Partien gegen sich selbst, mit mittlerer Stärke. Menschen spielen womöglich anders.
trial-start = Starten
trial-stop = Anhalten
trial-progress = { $played } von { $games } Partien gespielt
trial-too-few = Noch zu wenige Partien für eine Aussage.
trial-failed = Der Computer konnte im Hintergrund nicht weiterspielen.
trial-seats = Gewinnen alle Plätze gleich oft?
seat-number = Platz { $seat }
trial-wins = { $wins } %
trial-uneven = Nein. Platz { $seat } ist { $way ->
    [ahead] im Vorteil
   *[behind] im Nachteil
}: Er gewinnt { $wins } %, ausgeglichen wären { $even } %.
trial-how-long = Wie lang ist eine Partie?
trial-length = Etwa { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}, mit etwa { $statues ->
    [one] { $statues } gemeißelten Statue von { $all }
   *[other] { $statues } gemeißelten Statuen von { $all }
}.
trial-starving = Verhungern Clans?

trial-even = { $sureness ->
    [sure] Ja, soweit diese Partien es zeigen.
   *[early] Das lässt sich noch nicht sagen.
} Ausgeglichen wären je { $even } %, und schon der Zufall kann einen Anteil um { $chance } Punkte verschieben.
trial-hunger = Der Hunger kostet einen Clan je Partie { $starved ->
    [0] weniger als einen Arbeiter
    [one] etwa einen Arbeiter
   *[other] etwa { $starved } Arbeiter
}. Clans sterben { $verdict ->
    [rarely] selten
    [sometimes] manchmal
   *[often] oft
} aus: { $died } % stehen irgendwann ohne Arbeiter da.

box-linked-unfinished = Das ist ein unfertiger Wertesatz für Moai. Behalte ihn, dann kannst du daran weiterarbeiten.
