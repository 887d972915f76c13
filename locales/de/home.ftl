home-welcome = Neu hier?
home-learn-game = { $game } lernen
home-welcome-text = Lerne ein Brettspiel beim Spielen.
home-play = Gegen den Computer
home-rival = { $number ->
    [1] { $name }, am leichtesten
   *[other] Dein Gegner: { $name }
}
home-journey = Reise
home-more = Mehr
home-friends-detail = Ein Live-Tisch, alle am eigenen Gerät
home-new-detail = Zu zweit bis zu fünft: an diesem Gerät, per Link oder mit Computern
home-learn-detail = Jeder Schritt wird dir gezeigt
home-rules-detail = Vollständig, mit Bildern
home-guide-detail = Was starke Spieler tun
home-box = Meine Schachtel
home-box-detail = Spiele mit den Zahlen deiner eigenen Ausgabe
home-next-step = Als Nächstes in { $game }
home-today = Heute
home-calendar = Kalender
home-deal-begun = Weiterspielen
home-deal-over = Beendet
home-deal-resigned = Aufgegeben
home-deal-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
home-deal-par = { $points } · Par { $par }
home-puzzle = Rätsel
home-puzzle-solved = Gelöst
home-puzzle-tried = Versucht

name-question = Wie sollen wir dich nennen?
name-yours = Dein Name
name-use = Er steht an deinem Platz und in den Partien, die du teilst. Ohne Namen heißt du „{ $name }“. In den Einstellungen kannst du ihn ändern.
name-withheld = Gast
