no_opponent: В этой игре нет бумажного соперника. Добавьте `solo` в game.yaml или уберите --bots.
few_cards: На этом уровне ${n|card}, а нужно не меньше ${least}.
nobody: Укажите в --players хотя бы одного человека.
seats: Когда за столом ${people|player}, бумажных соперников может быть от ${least} до ${most}, а не ${n}.
level_alone: --level относится к бумажным соперникам. Добавьте --bots 1.
lettered: ${name} ${letter}
letters: А Б В Г Д Е Ж З И К Л
