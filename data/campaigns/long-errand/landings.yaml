landings:
  relay:
    title: The relay
    text: Three Reavers are stripping a relay station.
    enemy: Wreckers
    crew: [{name: Skarr, attack: 5}, {name: Ilk, npc: yes}, {name: Mora, npc: yes}]
