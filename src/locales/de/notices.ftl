## Trouble with storage

notices-why-full = Der Speicher dieses Geräts ist voll, daher werden deine Züge nicht gespeichert. Schaffe etwas Platz, dann geht das Speichern von selbst weiter.
notices-why-unavailable = Thrice erreicht den Speicher des Browsers nicht, daher werden deine Spiele dort nicht gespeichert. Es versucht es weiter. Bis dahin lassen sich deine früheren Spiele und deine Serie nicht anzeigen.
notices-unreachable = Thrice kann seinen Speicher gerade nicht lesen. Tippe oben auf „Nicht gespeichert“, um zu sehen, was du tun kannst.
notices-play-on = Du kannst weiterspielen. Damit dieses Spiel sicher erhalten bleibt, erstelle eine Sicherung, bevor du Thrice schließt oder neu lädst.
notices-reload = Neu laden
    .why = Manchmal bringt erst das Neuladen den Speicher zurück. Deine letzten Züge liegen an einem zweiten Ort, es geht also keiner verloren.
notices-why-settings = Der Browser hat keinen Platz für deine Einstellungen oder speichert sie nicht. Deine Änderung gilt, bis du Thrice schließt, und wird so bald wie möglich gespeichert.
notices-why-set-aside = Thrice hat gespeicherte Daten gefunden, die es nicht lesen kann: Sie sind beschädigt oder stammen von einer neueren Version. Sie wurden unverändert beiseitegelegt und sind in Sicherungen enthalten. Alles andere ist, wie du es verlassen hast.

## Saving a backup

notices-backup = Sicherung erstellen
    .saved = Spiele in der Sicherung: { NUMBER($games, useGrouping: "always") }.
    .partial = Der Speicher ließ sich nicht lesen, daher enthält die Sicherung nur Spiele, die dort noch nicht gespeichert waren: { NUMBER($games, useGrouping: "always") }.
    .downloading = Prüfe, ob die Datei in deinen Downloads liegt.
    .shared = Die Datei ging an das gewählte Ziel.
    .send = Sicherung senden
    .ready = Die Sicherung ist bereit, aber noch nicht gespeichert. Tippe noch einmal, um das Ziel zu wählen.
    .choose = Ziel wählen
    .cancelled = Es wurde keine Sicherung gespeichert.
    .refused = Das Teilen-Menü ließ sich nicht öffnen, daher wurde keine Sicherung gespeichert. Versuche es erneut.
    .failed = Die Sicherung ließ sich nicht erstellen. Versuche es erneut.
    .file = thrice-sicherung-{ $day }.json
    .partial-file = thrice-teilsicherung-{ $day }.json
