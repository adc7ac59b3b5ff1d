help: 输出 game.yaml 的 JSON Schema，供编辑器补全和检查键名。
