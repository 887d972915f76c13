game-glen-more = Glen More
game-glen-more-blurb = Baue deinen Highland-Clan Plättchen für Plättchen aus. Handle, brenne Whisky und bleib kompakt.
game-glen-more-note = Zu zweit und zu dritt spielt der Würfel immer mit.
game-moai = Moai
game-moai-blurb = Biete, bluffe und meißle Statuen auf der Osterinsel, während Holz und Nahrung ausgehen.
game-moai-note = Runde, Wertung und Materialmengen sind die veröffentlichten. Kartenwerte, Statuenhöhen und die Zahl der Plätze sind Cairns eigener Entwurf.
page-title = { $page } · Cairn
close = Schließen
cancel = Abbrechen
rules = Regeln
new-game = Neue Partie
player-unnamed = Spieler { $seat }
computer-unnamed = Computer { $seat }

home-link = Startseite
home-tagline = Zwei Brettspiele. Offline, mit Freunden oder gegen den Computer.
home-library = Bibliothek
home-stats = Statistik
home-learn = Spiel lernen
home-friends = Mit Freunden spielen
home-credit = Ein inoffizielles Fanprojekt mit eigener Grafik. Glen More ist von Matthias Cramer, erschienen bei alea. Moai ist von Adrian Dinu, erschienen bei Face 2 Face Games.

daily-play = Tagespartie
daily-share = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} teilen
daily-share-earlier = Ergebnis teilen: { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
daily-result = Cairn-Tagespartie, { $game }, { $date }: { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}, Platz { $place } von { $players }, { $help ->
    [assisted] mit Hilfe
   *[other] ohne Hilfe
}. { $address }

setup-title = Neue Partie { $game }
setup-players = Mitspielende
setup-name = Name auf Platz { $seat }
setup-kind = Wer spielt Platz { $seat }
setup-computer = Computer
setup-by-link = Nach jedem deiner Züge schickst du einen Link. Ohne Links geht es an einem Live-Tisch.
setup-shuffle = Zufällige Sitzordnung
setup-start = Los geht’s
kind-human = Jemand hier
kind-friend = Jemand anderswo
kind-random = Zufall
kind-greedy = Gierig
kind-flat = Monte Carlo
kind-easy = Leicht
kind-medium = Mittel
kind-hard = Schwer
kind-expert = Experte
option-die = Immer mit Würfel
option-die-detail = Hausregel: Der Würfel entfernt auch zu viert und zu fünft Plättchen.
option-hidden-points = Verdeckte Punkte
option-hidden-points-detail = Die Punkte der anderen bleiben bis zum Schluss verdeckt, wie am echten Tisch.
option-open-workers = Offene Arbeiter
option-open-workers-detail = Hausregel: Alle Arbeiter werden offen eingesetzt.
option-mercy = Gnade
option-mercy-detail = Hausregel: Keinen Clan treffen zwei Katastrophen in einer Runde.

settings-title = Einstellungen
settings-language = Sprache
settings-automatic = Automatisch
settings-theme = Design
settings-light = Hell
settings-dark = Dunkel
settings-pace = Tempo
settings-slow = Langsam
settings-normal = Normal
settings-fast = Schnell
settings-instant = Sofort
settings-free-gains = Kostenlose Erträge automatisch nehmen
settings-free-gains-detail = In Glen More: Produktion, Tavernen und Bewegungspunkte, außer wenn das etwas kosten könnte.
settings-version = Cairn { $version }
settings-relays = Relays für Live-Tische
settings-relays-label = Deine eigenen Relays, eines pro Zeile
settings-relays-refused = Diese Liste wurde nicht gespeichert: { $cause }.
settings-relays-detail = Bleibt sie leer, nutzt Cairn die grau gezeigten öffentlichen Relays. Sie gilt für neue Tische; ein Tisch, dem du beitrittst, nennt seine eigenen. Kein Relay wird kontaktiert, bevor du einen eröffnest oder einem beitrittst.
