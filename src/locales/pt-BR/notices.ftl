## Trouble with storage

notices-why-full = Este aparelho ficou sem espaço, então suas jogadas não estão sendo salvas. Libere espaço e elas voltarão a ser salvas automaticamente.
notices-why-unavailable = O Thrice não consegue acessar o armazenamento do navegador, então seus jogos não estão sendo salvos nele. Ele continua tentando. Até lá, não é possível mostrar seus jogos anteriores nem sua sequência.
notices-unreachable = O Thrice não consegue ler o armazenamento agora. Toque em “Não está salvando”, no alto da tela, para ver o que fazer.
notices-play-on = Você pode continuar jogando. Para não perder este jogo, salve um backup antes de fechar ou recarregar o Thrice.
notices-reload = Recarregar
    .why = Às vezes o armazenamento só volta ao recarregar. Suas últimas jogadas estão guardadas em outro lugar, então nenhuma será perdida.
notices-why-settings = O navegador não tem espaço para os seus ajustes ou não permite guardá-los. Sua mudança vale até você fechar o Thrice e será salva assim que for possível.
notices-why-set-aside = O Thrice encontrou dados salvos que não consegue ler: estão danificados ou são de uma versão mais nova. Eles foram isolados sem alteração e entram nos backups. Todo o resto está como você deixou.

## Saving a backup

notices-backup = Salvar um backup
    .saved = Jogos no backup: { NUMBER($games, useGrouping: "always") }.
    .partial = Não foi possível ler o armazenamento, então o backup só tem os jogos ainda não salvos nele: { NUMBER($games, useGrouping: "always") }.
    .downloading = Confira se o arquivo está nos seus downloads.
    .shared = O arquivo foi para o destino que você escolheu.
    .send = Enviar um backup
    .ready = O backup está pronto, mas ainda não foi salvo. Toque de novo para escolher o destino.
    .choose = Escolher o destino
    .cancelled = Nenhum backup foi salvo.
    .refused = O menu de compartilhamento não abriu, então nenhum backup foi salvo. Tente de novo.
    .failed = Não foi possível fazer o backup. Tente de novo.
    .file = thrice-backup-{ $day }.json
    .partial-file = thrice-backup-parcial-{ $day }.json
