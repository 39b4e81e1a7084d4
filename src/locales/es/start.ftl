start-too-old = Este navegador es demasiado antiguo para Thrice. Se necesita al menos iOS { $ios }, Chrome { $chrome } o Firefox { $firefox }.
start-failed = Thrice no pudo iniciarse. Revisa tu conexión o actualiza el navegador. Tus partidas guardadas están a salvo.
start-retry = Reintentar
