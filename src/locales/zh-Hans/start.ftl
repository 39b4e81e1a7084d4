start-too-old = 此浏览器版本太旧，无法运行Thrice。至少需要iOS { $ios }、Chrome { $chrome }或Firefox { $firefox }。
start-failed = Thrice无法启动。请检查网络或更新浏览器。已保存的游戏不受影响。
start-retry = 重试
