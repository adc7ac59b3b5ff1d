help: 输出 game.yaml、版式文件或文字文件的 JSON Schema，供编辑器补全和检查键名。
