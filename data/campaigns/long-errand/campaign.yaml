title: The Long Errand
description: One ship, a crew of ensigns, and the only list of where forty thousand people are sleeping.
opening: >-
  Tessaly Anchorage burned in a night. Forty thousand got away in lifeboats and went dark, and the only list of their
  bearings is aboard {ship}. So are the ensigns who had the night watch. The Concord fleet is three gates away, at
  Candle. The Harrow, the Reaver armada that did the burning, wants the list too.
endings:
  won: >-
    {ship} comes through the last gate into the lights of Candle. The list is read aloud, which takes two days, and
    the tenders go out for every name on it.
  destroyed: >-
    {ship} breaks up at {place}, and the list goes with her. The crew get to the last lifeboat, and lie down like the
    other forty thousand. The boats are good for thirty years. Somebody may come by.
  taken: >-
    {pursuit} closes round {ship} at {place}. There is just time to burn the list. The Reavers will never find the
    sleepers now. It is hard to see who will.
names:
  pursuit: the Harrow
  ranks: [Ensign, Lieutenant, Commander, Commodore]
  officers: [Lind, Okafor, Brandt, Varga, Crane, Adair, Duarte, Quill, Tembo, Rourke, Holt, Mbeki, Ito, Pell, Osei, Cruz,
    Sorel, Vance, Achebe, Bakshi, Castell, Dunmore, Eze, Farrow, Galt, Haddad, Iyer, Joubert, Kowal, Laszlo, Moreau, Nakai]
  escorts: [Wren, Tern, Mote, Pipit, Dunlin, Petrel, Avocet, Linnet, Redwing, Merlin, Sandpiper, Curlew, Plover, Swift,
    Fulmar, Siskin, Bittern, Teal]
  hands: [Doyle, Imani, Pratt, Yoon, Bell, Novak, Amadi, Finch]
posts:
  captain: {attack: 4, maneuver: 4, evade: 4, save: 5}
  tactical: {attack: 6, maneuver: 4, evade: 3, save: 4}
  helm: {attack: 3, maneuver: 6, evade: 4, save: 4}
  engineering: {attack: 3, maneuver: 4, evade: 6, save: 4}
  sensors: {attack: 5, maneuver: 5, evade: 4, save: 3}
  surgeon: {attack: 3, maneuver: 3, evade: 5, save: 6}
difficulties:
  cadet: {text: "Fewer enemies, who make mistakes, and a slow pursuit.", captain: cadet, budget: 92, reward: 110, lead: 3}
  veteran: {text: "The campaign as it was meant. About half of all runs end badly.", lead: 2}
  admiral: {text: "More enemies, less salvage, and the pursuit at your heels.", budget: 104, reward: 90, lead: 1}
numbers:
  budgets: {light: 80, heavy: 118, rival: 115, pursuit: 135}
  rewards: {light: 60, heavy: 150, rival: 160, landing: 80}
  repair: 9
  field_repair: 15
  resale: 40
  recruit: 50
  scars_up_to: 5
  dies_up_to: 4
  promotions: [60, 160, 300]
  jump_in_hand: 20
  rival_returns: 4
