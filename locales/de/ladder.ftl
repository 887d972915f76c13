ladder-rung = Stufe { $number }
ladder-strength = { $rung } · Spielstärke { $rating }
ladder-spoken = { $name }, Computer auf Stufe { $number }
ladder-next-rival = Dein nächster Gegner: { $name }
ladder-next = Weiter: { $name }
ladder-change = Stärke { $rating } ({ $change })
ladder-unrated = Nicht gewertet
ladder-play = Gegen { $name } spielen
ladder-all = Die zwölf Computergegner
ladder-rating = Deine Spielstärke
ladder-no-rating = Spiel eine Partie gegen den Computer ohne Hilfe zu Ende, dann steht sie hier.
ladder-certainty = { $state ->
    [provisional] Vorläufig: auf
   *[other] Auf
} { $margin } genau, nach { $count ->
    [one] { $count } gewerteten Partie
   *[other] { $count } gewerteten Partien
}
ladder-graph = Deine Spielstärke von Partie zu Partie, von { $first } bis { $last }
ladder-scale = Das ist Cairns eigene Skala, gemessen an seinen Programmen und nicht an Menschen. Sie ergibt sich aus den Partien der Bibliothek, in denen eine Person hier ohne Hilfe gegen den Computer spielte; eine Sicherung nimmt sie also mit.

ladder-glen-more-1 = Nimmt, was nahe liegt, und vergisst, dass Größe Punkte kostet.
ladder-glen-more-2 = Liebt Schafe und Rinder und vergisst oft, sie einzutauschen.
ladder-glen-more-3 = Baut Dörfer und will aus jedem einen Häuptling.
ladder-glen-more-4 = Geht weit für ein Fass Whisky.
ladder-glen-more-5 = Springt weit vor und hält sein Gebiet klein.
ladder-glen-more-6 = Sammelt von allem etwas und lässt keinen Jahrmarkt aus.
ladder-glen-more-7 = Sammelt Burgen und Lochs.
ladder-glen-more-8 = Ein solider Brenner, dem wenig entgeht.
ladder-glen-more-9 = Ein gewiefter Händler mit Blick für Jahrmärkte.
ladder-glen-more-10 = Übersieht nichts, zieht aber auf den ersten Blick.
ladder-glen-more-11 = Probiert deine besten Antworten aus, bevor er zieht.
ladder-glen-more-12 = Denkt viele Züge voraus. Stärkeres hat Cairn nicht.

ladder-moai-1 = Ernährt zuerst seinen Clan und schaut kaum auf deinen.
ladder-moai-2 = Zieht in den Wald und lebt von Runde zu Runde.
ladder-moai-3 = Träumt von hohen Statuen und drängt zum Vulkan.
ladder-moai-4 = Bietet hoch, weil er gern anfängt.
ladder-moai-5 = Überfällt lieber andere, als zu ackern.
ladder-moai-6 = Blufft im Wald mit seinen schwächsten Arbeitern.
ladder-moai-7 = Kämpft um jeden Baum.
ladder-moai-8 = Plant gut und überfällt, wen er kann.
ladder-moai-9 = Irrt selten, und vielleicht blufft er gerade.
ladder-moai-10 = Übersieht nichts und prüft, wie die Runde enden kann.
ladder-moai-11 = Errät deine Geheimnisse und blickt über die Runde hinaus.
ladder-moai-12 = Wägt jeden Zug lange ab. Stärkeres hat Cairn nicht.
