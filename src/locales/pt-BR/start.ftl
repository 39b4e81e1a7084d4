start-too-old = Este navegador é antigo demais para o Thrice. É preciso pelo menos iOS { $ios }, Chrome { $chrome } ou Firefox { $firefox }.
start-failed = O Thrice não conseguiu iniciar. Verifique sua conexão ou atualize o navegador. Seus jogos salvos não foram afetados.
start-retry = Tentar de novo
