help: 输出 game.yaml、版式文件或词语文件的 JSON Schema，供编辑器补全和检查键名。
