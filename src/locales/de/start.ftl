start-too-old = Dieser Browser ist zu alt für Thrice. Nötig ist mindestens iOS { $ios }, Chrome { $chrome } oder Firefox { $firefox }.
start-failed = Thrice konnte nicht starten. Prüfe deine Verbindung oder aktualisiere deinen Browser. Deine gespeicherten Spiele sind nicht betroffen.
start-retry = Erneut versuchen
