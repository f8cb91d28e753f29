title: Armada
description: A thousand ships in two equal fleets. One picks its range and its targets; the other shoots whatever is nearest.
seed: 4
backdrop: dawn
sides:
  - name: Concord
    captain: veteran
    squadrons:
      - {ship: dart, count: 60, name: Van Darts, at: [0, 950]}
      - {ship: sunspear, name: Lodestar, at: [-100, 330], start: {hull: 480}}
      - {ship: flint, count: 60, name: Van Flints, at: [100, -300]}
      - {ship: rapier, count: 36, name: Van Rapiers, at: [-100, -950]}
      - {ship: mastiff, count: 36, name: Mastiffs, at: [-750, 1000]}
      - {ship: gnat, count: 60, name: Blue Gnats, at: [-800, 350]}
      - {ship: meridian, name: Meridian, at: [-850, -350], start: {hull: 670}}
      - {ship: lancer, count: 8, name: Lancers, at: [-800, -1000]}
      - {ship: bulwark, name: Bulwark, at: [-1600, 850]}
      - {ship: warden, count: 8, name: Wardens, at: [-1500, 150]}
      - {ship: dart, count: 60, name: Silver Darts, at: [-1700, -450]}
      - {ship: anvil, name: Steadfast, at: [-1500, -1050]}
      - {ship: flint, count: 60, name: Rear Flints, at: [-2450, 1050]}
      - {ship: shrike, count: 36, name: Shrikes, at: [-2250, 450]}
      - {ship: leviathan, name: Leviathan, at: [-2600, -200]}
      - {ship: harrier, name: Vigil, at: [-2350, -900]}
      - {ship: harrier, name: Far Light, at: [-3100, 750]}
      - {ship: gnat, count: 60, name: Rear Gnats, at: [-3300, 150]}
      - {ship: talon, count: 8, name: Talons, at: [-3100, -700]}
      - {ship: anvil, name: Resolute, at: [-3200, -1300]}
  - name: Reavers
    captain: script
    squadrons:
      - {ship: dart, count: 60, name: Ash Darts, at: [1600, -950]}
      - {ship: sunspear, name: Old Scar, at: [1700, -330], start: {hull: 480}}
      - {ship: flint, count: 60, name: Ash Flints, at: [1500, 300]}
      - {ship: rapier, count: 36, name: Ash Rapiers, at: [1700, 950]}
      - {ship: mastiff, count: 36, name: Jackals, at: [2350, -1000]}
      - {ship: gnat, count: 60, name: Ember Gnats, at: [2400, -350]}
      - {ship: meridian, name: Red Maw, at: [2450, 350], start: {hull: 670}}
      - {ship: lancer, count: 8, name: Skinners, at: [2400, 1000]}
      - {ship: bulwark, name: Gorgon, at: [3200, -850]}
      - {ship: warden, count: 8, name: Bonepickers, at: [3100, -150]}
      - {ship: dart, count: 60, name: Ember Darts, at: [3300, 450]}
      - {ship: anvil, name: Gallows, at: [3100, 1050]}
      - {ship: flint, count: 60, name: Cinder Flints, at: [4050, -1050]}
      - {ship: shrike, count: 36, name: Carrion Shrikes, at: [3850, -450]}
      - {ship: leviathan, name: Worldeater, at: [4200, 200]}
      - {ship: harrier, name: Widow, at: [3950, 900]}
      - {ship: harrier, name: Hex, at: [4700, -750]}
      - {ship: gnat, count: 60, name: Cinder Gnats, at: [4900, -150]}
      - {ship: talon, count: 8, name: Pyre Talons, at: [4700, 700]}
      - {ship: anvil, name: Ironjaw, at: [4800, 1300]}
