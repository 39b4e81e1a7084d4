# The page itself says these when the app cannot start. Every visit downloads them in every language: keep them short.

start-too-old = This browser is too old to run Thrice. It needs at least iOS { $ios }, Chrome { $chrome } or Firefox { $firefox }.
start-failed = Thrice could not start. Check your connection, or update your browser. Your saved games are not affected.
start-retry = Try again
