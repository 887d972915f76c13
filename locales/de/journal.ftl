## Statistics

stats-title = Statistik
stats-empty = Spiel eine Partie zu Ende, dann erscheint ihr Ergebnis hier.
stats-played = Gespielt
stats-won = Gewonnen
stats-best = Bestwert
stats-assisted = Mit Hilfe
stats-mean = Schnitt
stats-by-level = Gegner
stats-by-players = Tisch
stats-people = Nur Menschen
stats-players = { $count } Spieler
stats-wins = { $count } ({ $percent } %)
stats-wins-of = { $count } von { $games } ({ $percent } %)
stats-of-them-assisted = { $count } mit Hilfe
stats-best-scores = Beste Ergebnisse
stats-note = Ein Ergebnis bleibt hier, wenn seine Partie gelöscht wird. Eine Partie zählt beim stärksten Computergegner. „Mit Hilfe“ gilt sie nach einem Tipp, einer Rücknahme vor eine Ziehung, einer Abzweigung oder einem Platzwechsel. Teilen sich mehrere dieses Gerät, gehört dir der Platz mit deinem Namen.
trend-key = Deine Genauigkeit in Prozent, Partie für Partie
trend-text = { $count ->
    [one] { $latest } % in deiner einzigen analysierten Partie.
   *[other] { $latest } % in deiner letzten analysierten Partie, { $mean } % in den letzten { $count }.
}
stats-latest = Letzte Ergebnisse
journal-damaged = { $count ->
    [one] Ein gespeicherter Eintrag, etwa ein Ergebnis, ist beschädigt und bleibt unberücksichtigt. Alle anderen sind heil, und eine Sicherung hat ihn vielleicht noch.
   *[other] { $count } gespeicherte Einträge, etwa Ergebnisse, sind beschädigt und bleiben unberücksichtigt. Alle anderen sind heil, und eine Sicherung hat sie vielleicht noch.
}

## Results

result-place = Platz { $place } von { $players }
result-resigned = Du hast aufgegeben
result-conceded = Durch Aufgabe gewonnen
result-rated = Gewertet
result-change = Deine Spielstärke { $change }
result-struck = Gestrichen
result-strike = Ergebnis vom { $date } streichen
result-restore = Ergebnis vom { $date } wieder zählen
result-strike-question = Dieses Ergebnis streichen?
result-strike-detail = Spielstärke und Statistik werden ohne es berechnet. Es bleibt in dieser Liste, wo du es wieder zählen lassen kannst.
result-strike-confirm = Streichen
claim-pending = Diese Partie steht nicht in deiner Statistik.
claim-open = Warst du dabei?
claim-question = Welcher Platz ist deiner?
claim-detail = Das Ergebnis dieses Platzes zählt in deiner Statistik, aber nicht für deine Spielstärke.
claim-seat = Ich war { $name }
claim-nobody = Niemand

## The rating

rating-title = Deine Spielstärke
rating-none = { $left ->
    [one] Noch eine gewertete Partie, dann steht sie hier.
   *[other] Noch { $left } gewertete Partien, dann steht sie hier.
} Gewertet wird, wenn du allein, ohne Hilfe und mit neuer Verteilung gegen den Computer spielst.
rating-certainty = Sehr wahrscheinlich { $low } bis { $high }, nach { $count } gewerteten Partien
rating-graph = Deine Spielstärke von Partie zu Partie, von { $first } bis { $last }
rating-scale = Das ist Cairns eigene Skala, gemessen an seinen Programmen und nicht an Menschen.
rating-first = Deine erste Spielstärke: { $rating }
rating-stays = Deine Spielstärke bleibt bei { $rating }
rating-lowest = Deine Spielstärke bleibt bei { $rating }, dem Mindestwert
rating-changed = Deine Spielstärke: { $rating } ({ $change })
fresh-start = Spielstärke neu beginnen
fresh-start-question = Spielstärke neu beginnen?
fresh-start-games = Deine Spielstärke in { $game } beruht dann nur auf den Partien, die du von jetzt an spielst. Ergebnisse und Statistik bleiben. Das lässt sich nicht zurücknehmen.
fresh-start-puzzles = Deine Rätselstärke in { $game } beruht dann nur auf den Rätseln, die du noch nicht versucht hast. Gelöste bleiben gelöst. Das lässt sich nicht zurücknehmen.
fresh-start-confirm = Neu beginnen

## At the table

rated-game = Diese Partie zählt für deine Spielstärke.
stake-question = Auf die Wertung dieser Partie verzichten?
stake-warning = Danach zählt die Partie nicht mehr für deine Spielstärke.
stake-hint = Tipp zeigen
undo-after-end = Das Ergebnis der Partie bleibt, wie es ist.
setup-guest = { $name } ist bei { $owner } zu Gast, also wird diese Partie nicht gewertet. Dein eigener Name steht in den Einstellungen.
verdict-early = Gewertete Partie { $number } von { $needed }, nach denen du eine Spielstärke hast.
verdict-stands = Das erste Ende der Partie gilt. { $first }
verdict-struck = Du hast dieses Ergebnis gestrichen.
verdict-unstored = Dieses Ergebnis ist noch nicht gespeichert.
verdict-before-fresh-start = Seit dieser Partie hast du deine Spielstärke neu begonnen.
unrated-because = Ungewertet: { $reason }.
unrated-people = andere Menschen spielen mit
unrated-no-rung = keiner der zwölf Gegner spielt mit
unrated-daily = es ist eine Tagespartie, für alle gleich
unrated-help = sie wurde mit Hilfe gespielt
unrated-hint = ein Tipp wurde gezeigt
unrated-undo = eine Rücknahme ging vor eine Ziehung, einen Wurf oder ein Geheimnis zurück
unrated-analysis = sie wurde vor dem Ende analysiert
unrated-seat-change = ein Platz hat den Besitzer gewechselt
unrated-branch = sie zweigt von einer anderen Partie ab
unrated-tutorial = sie begann als Lektion
unrated-known-deal = ihre Verteilung ist aus einer anderen Partie bekannt
unrated-stand-in = ein einfacherer Spieler ist für deinen Gegner eingesprungen
unrated-elsewhere = sie wurde nicht ganz auf diesem Gerät gespielt
unrated-guest = sie wurde für einen Gast eingerichtet
unrated-ended = sie war schon einmal zu Ende, und dieses Ergebnis gilt

unrated-own-rules = sie hat eigene Regeln
unrated-chosen-deal = ihre Verteilung wurde nach ihrer Nummer gewählt
unrated-challenge = sie ist eine Herausforderung der Reise
