# The pages of Zhaicai's rulebook, and the diagrams that show its pieces. Needs `zhaicai` and `zhaicai-table` before it.
format: 1
with: {color: "#b92d1b", gold: "#e9b23c", jade: "#23765a", cream: "#fff8e6", brown: "#3b2a1e", soil: "#b9803f"}

layouts:
  zhaicai_cover:
    size: a5
    parts:
      - {id: ground, use: zhaicai_brocade, box: [11, 11, 126, 188], with: {rim: 3, reach: 15}}
      - {id: title, use: zhaicai_plaque, box: [24, 24, 100, 27], with: {title: "${game.title}", type: "${48 if lang == 'zh' else 36}"}}
      - {id: ribbon, shape: polygon, box: [34, 49, 80, 8.5], points: [0, 0, 100%, 0, 100% - 3, 50%, 100%, 100%, 0, 100%, 3, 50%], fill: "#f9dc7c", stroke: "${brown}", line: 0.4}
      - {id: motto, text: "${words.motto}", box: [39, 49, 70, 8.5], font: heavy, size: 12}
      - {id: art, icon: cover, box: [17.5, 60, 113, 113]}
      - id: foot
        shape: rect
        box: [36, 175, 76, 16]
        radius: 2.5
        fill: ${cream}
        stroke: ${color}
        line: 0.6
        parts:
          - {text: "${kit.about_rules}", box: [2, 1, 72, 8], font: heavy, size: 17, color: "${color}"}
          - {text: "${words.player_range} · ${words.unofficial}", box: [2, 9, 72, 5.5], size: 9.5}

  zhaicai_page:
    with: {text_box: [12, 12, 100% - 24, 100% - 28]}
    parts:
      - {id: rule, shape: line, box: [12, 100% - 11.2, 100% - 24, 0], stroke: "${gold}", line: 0.4}
      - {id: clouds, icon: cloud, if: ink != "low", repeat: [across, none], flip: "${item}", step: [18, 0], box: [50% - 14, 100% - 14.2, 10, 5.5]}
      - {id: number, use: zhaicai_number, box: [50% - 3.1, 100% - 14.3, 6.2, 6.2], with: {number: "${page}", type: 9}}

  zhaicai_heading:
    size: [124, 12]
    parts:
      - id: roof
        box: [0, 0, 124, 20]
        radius: 2.5
        clip: true
        parts:
          - {use: zhaicai_eave, box: [0, 0, 100%, 10], with: {hue: "${color}", tiles: 31}}
      - {id: title, text: "${title}", box: [4, 0.5, 100, 9], font: display, size: 19, align: left, over: "${color}"}
      - {id: cloud, icon: cloud, if: ink != "low", box: [107, 1.4, 13.5, 7.4]}

  # Pieces spread in a fan, with their caption below.
  zhaicai_component:
    parts:
      - card: ${piece}
        repeat: group.pieces
        as: piece
        center: true
        step: ["${spread}", 0]
        box: ["50% - ${wide / 2}", 1, "${wide}", "${tall}"]
        rotate: ${(piece_index * 2 - piece_count - 1) * tilt}
      - {text: "${words.components[group.say]}", box: [0.5, "${tall + 3.2}", 100% - 1, "100% - ${tall + 3.2}"], size: 9, leading: 1.15, valign: top}

  zhaicai_components:
    size: [124, 74]
    parts:
      - use: zhaicai_component
        repeat: large
        as: group
        box: [0, 0, 31, 43]
        with: {wide: "${30 if len(group.pieces) == 1 else 17.5}", tall: 25, spread: "${11 - 2.3 * len(group.pieces)}", tilt: 3}
      - {use: zhaicai_component, repeat: small, as: group, box: [0, 45, 24.8, 29], with: {wide: 10.5, tall: 12.5, spread: 11, tilt: 0}}

  zhaicai_sown_field:
    size: [190, 130]
    parts:
      - {card: "${field}"}
      - {card: mine, side: back, repeat: "min(rules.opening_sown, len(plots))", step: [0, 0], box: ["${5.5 + 68.5 * ((plots[item] - 1) % 2)}", "${27.8 + 54.7 * ((plots[item] - 1) // 2)}", 31, 42]}

  zhaicai_callout:
    parts:
      - {shape: circle, box: [-0.4, -0.4, 100% + 0.8, 100% + 0.8], fill: white}
      - {use: zhaicai_number, with: {type: 9.5}}

  zhaicai_set_up:
    size: [124, 104]
    parts:
      - {id: table, shape: rect, radius: 10, fill: "${jade} 13%", stroke: "${jade} 50%", line: 0.4}
      - {use: zhaicai_sown_field, box: [28, 65, 52, 35.6], with: {field: field_1, plots: [1, 2, 3, 4]}}
      - {use: zhaicai_sown_field, box: [90, 34, 36, 24.6], rotate: -90, with: {field: field_2, plots: [1, 3, 2, 4]}}
      - {use: zhaicai_sown_field, box: [44, 3, 36, 24.6], rotate: 180, with: {field: field_3, plots: [2, 3, 1, 4]}}
      - {use: zhaicai_sown_field, box: [-2, 34, 36, 24.6], rotate: 90, with: {field: field_4, plots: [1, 4, 2, 3]}}
      - id: hand
        card: pick_red
        side: back
        repeat: rules.opening_hand
        center: true
        step: ["${16 / item_count}", 0]
        box: [93, 79, 13, 18]
        rotate: ${(item * 2 - item_count - 1) * 20 / item_count}
      - {id: deck, card: pick_red, side: back, repeat: 3, step: [0.5, -0.5], box: [33, 35, 14, 19.6]}
      - {id: discards, shape: rect, box: [49.5, 34.5, 14, 19.6], radius: 1, stroke: "${jade}", dash: [1, 1]}
      - {text: "${words.discards}", box: [49.5, 34.5, 14, 19.6], size: 8, color: "${jade} 120%"}
      - {id: seeds, card: mine, side: back, repeat: 3, step: [0.5, -0.5], box: [65.5, 39, 9, 12.2]}
      - {id: indicators, card: "${item}", repeat: [blown_up, bonus], step: [2.5, 1], box: [79, 32, 9.5, 13.3]}
      - {id: leaves, card: "${item}", repeat: [large_leaf, small_leaf, yanked, small_leaf, large_leaf, dug], columns: 3, step: [4.6, 5.6], box: [78.5, 48.5, 4.4, 5.2]}
      - id: direction
        repeat: [[88, 74, 12, -7], [104, 23, -17, -10], [37, 13, -17, 10], [12, 69, 11, 12]]
        step: [0, 0]
        shape: arrow
        box: ["${item[1]}", "${item[2]}", "${item[3]}", "${item[4]}"]
        stroke: ${jade}
        line: 0.9
      - use: zhaicai_callout
        repeat: [[1, 25, 94], [2, 31, 52], [2, 68, 52], [3, 76, 58], [4, 102, 67], [5, 36, 70], [6, 108, 93]]
        step: [0, 0]
        box: ["${item[2]}", "${item[3]}", 5, 5]
        with: {number: "${item[1]}"}

  zhaicai_anatomy:
    size: [124, 59]
    parts:
      - {use: zhaicai_plot, box: [3, 2, 67, 53], with: {number: 1, fertility: "${rules.fertility[1]}"}}
      - {card: "${seed}", box: [4.7, 11.8, 31, 42]}
      - {card: large_leaf, box: [43, 17, 16, 19], rotate: -6}
      - {card: small_leaf, box: [53, 39, 13.5, 13.5], rotate: 8}
      - {card: "${tool}", box: [81, 0.5, 41.5, 58]}
      - use: zhaicai_callout
        repeat: [[1, 67.5, 6], [2, 60, 24], [3, 0.6, 21], [4, 0.6, 33.5], [5, 0.6, 44.5], [6, 31, 37], [7, 77.6, 3.5], [8, 83.5, 36.2], [9, 82, 51]]
        step: [0, 0]
        box: ["${item[2]}", "${item[3]}", 5, 5]
        with: {number: "${item[1]}", color: "${brown}"}

  zhaicai_plants:
    size: [124, "${min(165, (len(decks.seeds.card_ids) + 1) // 2 * 27.5)}"]
    parts:
      - repeat: decks.seeds.card_ids
        as: seed
        columns: 2
        step: [63, "${100 / ((seed_count + 1) // 2)}%"]
        box: [0, 0, "${124 if seed_index == seed_count and seed_count % 2 else 61}", "${100 / ((seed_count + 1) // 2)}% - 1.5"]
        shape: rect
        radius: 2
        fill: ${cream}
        parts:
          - {card: "${seed}", box: [0, 0, 19.2, 100%]}
          - {text: "${seed.name} × ${seed.copies}", box: [21, 0.8, 100% - 22, 5], font: heavy, size: 10.5, align: left, color: "${jade} 115%"}
          - {text: "${seed.rule}", box: [21, 6.2, 100% - 22, 100% - 6.8], size: "${9.5 if lang == 'zh' else 9}", min: 6, align: left, valign: top, leading: "${1.35 if lang == 'zh' else 1.18}"}

  # What becomes of a raided plant.
  zhaicai_outcomes:
    size: [124, 31]
    parts:
      - shape: rect
        radius: 2
        fill: ${cream}
        clip: true
        parts:
          - {shape: rect, box: [0, 0, 100%, 6.4], fill: "${jade}"}
          - {text: "${item}", repeat: words.outcomes.heads, box: [22, 0, 34, 6.4], bold: true, size: 9.5, over: "${jade}"}
          - repeat: words.outcomes.rows
            as: row
            step: [0, 12.3]
            box: [0, 6.4, 124, 12.3]
            parts:
              - {shape: line, box: [0, 0, 100%, 0], stroke: "${jade}", line: 0.2}
              - {text: "${row[1]}", box: [1, 0.5, 20, 11.3], bold: true, size: 9, leading: 1.15, color: "${jade} 120%"}
              - repeat: 3
                box: [22, 0, 34, 12.3]
                parts:
                  - {shape: line, box: [0, 0, 0, 100%], stroke: "${jade}", line: 0.2}
                  - {text: "${row[item + 1]}", box: [1, 0.5, 32, 11.3], size: "${8.5 if lang == 'ru' else 9}", leading: 1.15}
      - {shape: rect, radius: 2, stroke: "${jade}", line: 0.4}

  # How many plants end the game. `rules.goal` is a number for each count of players, or one for all.
  zhaicai_goal:
    size: [124, 14]
    parts:
      - repeat: rules.max_players - rules.min_players + 1
        box: [0, 0, "${125.5 / item_count - 1.5}", 14]
        step: ["${125.5 / item_count}", 0]
        with: {players: "${rules.min_players + item - 1}"}
        shape: rect
        radius: 2
        fill: ${cream}
        stroke: ${jade}
        line: 0.4
        parts:
          - {text: "${players|player}", box: [0.5, 0.8, 100% - 1, 4.5], size: 9}
          - {text: "${rules.goal[players] or rules.goal} ${icon:plot}", box: [0.5, 5.6, 100% - 1, 7.4], font: heavy, size: 14, color: "${jade} 115%"}

  zhaicai_summary:
    size: a5
    parts:
      - {use: zhaicai_heading, box: [12, 11, 124, 12], with: {title: "${kit.summary}"}}
      - id: turn
        box: [12, 25.2, 124, 38]
        parts:
          - use: zhaicai_step
            repeat: words.steps
            as: part
            columns: 3
            step: [39.5, 21]
            box: [0, 0, "${37 if part_index % 3 else 45}", "${20.5 if part_index < 4 else 17}"]
      - {id: raid, text: "${words.summary.raid}", box: [12, 63.5, 124, 12], size: 9, align: left, leading: 1.2}
      - {use: zhaicai_outcomes, box: [12, 76.5, 124, 31]}
      - id: tools
        repeat: [genie, fertiliser, yank, hail, ladder, earth_god, fairy, scarecrow, greenhouse, rabbit]
        as: tool
        columns: 2
        step: [63, 14]
        box: [12, 109.5, 61, 13.5]
        parts:
          - {icon: "${tool}", box: [0, 0, 11, 11]}
          - {text: "${kinds[tool].name}", box: [12.5, 0, 48, 3.6], font: heavy, size: 9, align: left, color: "${color} 115%"}
          - {text: "${kinds[tool].brief or kinds[tool].text}", box: [12.5, 3.8, 48.5, 9.7], size: 8.5, leading: "${1.25 if lang == 'zh' else 1.1}", align: left, valign: top}
      - {id: end, text: "${words.summary.end}", box: [12, 179.5, 124, 5], size: 9, align: left}
      - {use: zhaicai_goal, box: [12, 185.5, 124, 14]}
