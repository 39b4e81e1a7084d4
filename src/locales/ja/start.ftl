start-too-old = このブラウザは古いため、Thriceを使えません。iOS { $ios }、Chrome { $chrome }、Firefox { $firefox }以降が必要です。
start-failed = Thriceを起動できませんでした。接続を確認するか、ブラウザを更新してください。保存済みのゲームに影響はありません。
start-retry = 再試行
