## Moves that cannot be read

moai-notation-verb = „{ $word }“ ist kein Zug in Moai
moai-notation-shape = „{ $verb }“ schreibt man so: { $example }
moai-notation-seat = „{ $word }“ ist kein Platz: Es gibt die Plätze 1 bis 5
moai-notation-strength = „{ $word }“ ist nicht 1, 2 oder 3
moai-notation-card = „{ $word }“ ist keine Karte: Es gibt 1, 2, 3 und raid
moai-notation-space = „{ $word }“ ist kein Ort der Insel: Es gibt forest1 bis forest9, volcano1 bis volcano9, field und boat
moai-notation-worker = „{ $word }“ ist kein Arbeiter: Schreibe 2@forest1, 3*@volcano2 oder 1@field
moai-notation-epoch-card = { $count ->
    [0] „{ $word }“ ist keine Epochenkarte
    [one] „{ $word }“ ist keine Epochenkarte. Am ähnlichsten ist { $near }
   *[other] „{ $word }“ ist keine Epochenkarte. Am ähnlichsten sind { $near }
}
moai-notation-target = { $kind ->
    [fire] das Ziel eines Feuers schreibt man so: 2 wood oder 2 boat
    [sickness] das Ziel einer Krankheit schreibt man so: 2 forest1
    [erosion] das Ziel einer Erosion schreibt man so: empty, oder 2 3 für den Bauern der Stärke 3 von Platz 2
    [topple] das Ziel eines Umsturzes schreibt man so: 2 7 für die Statue der Höhe 7 von Platz 2
   *[other] nur eine Katastrophe hat ein Ziel
}

## Moves that are illegal

moai-refused-not-now = { $due ->
    [deal] zuerst muss eine Karte ausgeteilt werden
    [draw] zuerst muss eine Epochenkarte gezogen werden
    [bid] als Nächstes kommt ein Gebot
    [rank] zuerst muss der Vogelmann den Gleichstand ordnen
    [choose] zuerst muss eine Epochenkarte gewählt werden
    [lose] zuerst muss das Opfer einen Arbeiter abgeben
    [place] gerade werden Arbeiter eingesetzt
    [award] zuerst muss der Vogelmann den Gleichstand im Wald entscheiden
    [carve] wer am Vulkan an der Reihe ist, muss zuerst meißeln oder passen
    [feed] der hungernde Clan muss zuerst einen Arbeiter abgeben oder überfallen
    [withdraw] zuerst muss ein Arbeiter zurückgeholt werden
    [grow] jetzt kann nur eine Geburt, der Bau eines Bootes oder das Zugende folgen
   *[over] die Partie ist zu Ende
}
moai-refused-unsorted = der kleinere der beiden muss zuerst genannt werden
moai-refused-deck = im Stapel ist keine Karte „{ $card }“ mehr
moai-refused-draw = { $card } gehört nicht zu den übrigen Karten der laufenden Epoche
moai-refused-hand = diese Karten sind nicht auf der Hand
moai-refused-not-tied = Platz { $seat } kann bei diesem Gleichstand nicht genannt werden
moai-refused-offer = { $card } liegt nicht aus
moai-refused-target-needed = diese Katastrophe hat ein mögliches Ziel, also muss eines gewählt werden
moai-refused-not-rival = Platz { $seat } ist kein Gegner
moai-refused-spared = Platz { $seat } wurde schon von einer Katastrophe getroffen und bleibt in dieser Runde verschont
moai-refused-erosion = es sind zu wenige Felder übrig, als dass noch eines veröden könnte
moai-refused-target = dieses Ziel gibt es nicht
moai-refused-reserve = in der Reserve ist kein Arbeiter der Stärke { $strength }
moai-refused-space = { $space } gibt es auf dieser Insel nicht
moai-refused-volcano = ein anderer Clan hält Vulkanplatz { $number }
moai-refused-fields = alle Felder sind besetzt oder verödet
moai-refused-boats = der Clan hat kein freies Boot
moai-refused-must-place = zuerst müssen alle Arbeiter der Reserve eingesetzt werden
moai-refused-same-space = die beiden Arbeiter müssen an verschiedenen Orten stehen
moai-refused-worker = der Clan hat keinen Arbeiter { $worker }
moai-refused-carve = { $space } ist kein Vulkanplatz, den der Clan hält und in dieser Runde noch nicht genutzt hat
moai-refused-too-weak = die Arbeiter dort kommen auf { $total }, und die kleinste Statue verlangt { $shortest }
moai-refused-no-statues = alle Statuen sind schon gemeißelt
moai-refused-not-sick = die Krankheit fordert einen Arbeiter von { $space }
moai-refused-not-raided = der Überfall fordert einen Arbeiter der Stärke { $strength } im Wald oder am Vulkan
moai-refused-uneven = Arbeiter werden gleichmäßig zurückgeholt, und ein anderes Gebiet hat weniger abgegeben
moai-refused-supply = im Vorrat ist kein Arbeiter der Stärke { $strength }
moai-refused-boat-card = der Clan hat in dieser Runde keine Bootskarte zum Bauen
moai-refused-wood = ein Boot kostet 1 Holz

## Numbers that make no game

moai-set-unknown = auf „set“ folgt eines von diesen: { $known }
moai-set-shape = diese Zeile schreibt man so: set { $example }
moai-set-fallen-statue = eine gestürzte Statue zählt „half“ oder „nothing“
moai-set-limit = { $entry ->
    [workers] ein Clan hat insgesamt { $least } bis { $most } Arbeiter
    [starting-workers] ein Clan beginnt mit { $least } bis { $most } Arbeitern
    [cards] es gibt insgesamt höchstens { $most } Rapa-Nui-Karten
    [starting-hand] eine Starthand hat höchstens { $most } Karten
    [forest-spaces] der Wald hat { $least } bis { $most } Plätze
    [volcano-spaces] der Vulkan hat { $least } bis { $most } Plätze
    [fields] es gibt { $least } bis { $most } Felder
    [ruined-fields] zu Beginn sind höchstens { $most } Felder verödet
   *[spare-fields] die Erosion verschont höchstens { $most } Felder mehr, als es Clans gibt
}
moai-set-too-many-starting = ein Clan kann nicht mit mehr Arbeitern einer Stärke beginnen, als er hat
moai-set-too-many-ruined = es sind mehr Felder verödet ({ $ruined }), als es Felder gibt ({ $fields })
moai-set-statue-limits = es gibt höchstens { $most } Statuen der Höhen 1 bis { $tallest }, und höchstens { $alike } gleich hohe
moai-set-card-limits = eine Epochenkarte bringt höchstens { $wood } Holz und { $cards } Karten und holt höchstens { $withdraw } Arbeiter zurück
moai-set-too-many-epoch-cards = es gibt höchstens { $most } Epochenkarten
moai-set-too-many-alike = eine Epoche hat höchstens { $most } Karten einer Art
moai-set-no-such-card = der genannte Satz hat keine Karte { $card }, die sich herausnehmen ließe
moai-set-no-admiral = ohne den Admiral würde die Partie nie enden
moai-head-start-deck = die Starthände bräuchten { $needed } Karten, und der Stapel hat { $cards }
