## The cards' names

moai-kind-calm = Ruhe
moai-kind-boat = Boot
moai-kind-fire = Feuer
moai-kind-sickness = Krankheit
moai-kind-erosion = Erosion
moai-kind-topple = Umsturz
moai-kind-admiral = Admiral
moai-kind-numbered = Karte { $value }
moai-kind-raid = Überfall

## What a card does

moai-help-calm = Niemandem geschieht etwas.
moai-help-boat = Am Ende dieser Runde darfst du für ein Holz ein Boot bauen, das einen Fischer trägt.
moai-help-fire = Ein Gegner verliert ein Holz oder ein Boot; hat er dann einen Fischer zu viel, kehrt der schwächste in die Reserve zurück.
moai-help-sickness = Ein Gegner verliert auf dem Platz, den du nennst, einen Arbeiter seiner Wahl.
moai-help-erosion = Ein Feld verödet für immer: ein leeres oder eines mit einem gegnerischen Bauern, der in die Reserve zurückkehrt.
moai-help-topple = Eine gegnerische Statue stürzt und zählt { $fallen ->
    [nothing] nichts mehr
   *[half] nur noch ihre halbe Höhe, abgerundet
}.
moai-help-admiral = Schiffe am Horizont: Die Runde, in der diese Karte gezogen wird, ist die letzte.
moai-help-symbols = { $wood ->
    [0] Es wächst kein Holz.
   *[other] Im Wald wächst { $wood } Holz.
} Wer sie nimmt, erhält { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
} und holt { $withdraw } Arbeiter zurück.
moai-help-numbered = Zählt { $value } im Gebot. Zwei Zahlenkarten bringen einen neuen Arbeiter des kleineren Werts; mit einem Überfall nennt sie die Stärke des Opfers.
moai-help-raid = Fehlt dir Nahrung, spiele sie mit einer Zahlenkarte: Statt deiner verliert ein Gegner einen Arbeiter dieser Stärke im Wald oder am Vulkan, falls er einen hat.
