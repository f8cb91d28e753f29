title: Armada
description: A thousand ships in two equal fleets. One picks its targets and masses its fire; the other shoots whatever is nearest.
seed: 1
sides:
  - name: Concord
    captain: cadet
    squadrons:
      - {ship: dart, count: 50, name: Van Darts, at: [0, 1500]}
      - {ship: rapier, count: 22, name: Van Rapiers, at: [0, 900]}
      - {ship: flint, count: 50, name: Van Flints, at: [0, 300]}
      - {ship: mastiff, count: 22, name: Van Mastiffs, at: [0, -300]}
      - {ship: gnat, count: 50, name: Van Gnats, at: [0, -900]}
      - {ship: shrike, count: 22, name: Van Shrikes, at: [0, -1500]}
      - {ship: mastiff, count: 22, name: Second Mastiffs, at: [-640, 1500]}
      - {ship: gnat, count: 50, name: Second Gnats, at: [-640, 900]}
      - {ship: lancer, count: 9, name: Second Lancers, at: [-640, 300]}
      - {ship: warden, count: 9, name: Second Wardens, at: [-640, -300]}
      - {ship: dart, count: 50, name: Second Darts, at: [-640, -900]}
      - {ship: flint, count: 50, name: Second Flints, at: [-640, -1500]}
      - {ship: talon, count: 9, name: Third Talons, at: [-1280, 1500]}
      - {ship: sunspear, count: 4, name: Third Sunspears, at: [-1280, 900]}
      - {ship: shrike, count: 22, name: Third Shrikes, at: [-1280, 300]}
      - {ship: rapier, count: 22, name: Third Rapiers, at: [-1280, -300]}
      - {ship: anvil, count: 4, name: Third Anvils, at: [-1280, -900]}
      - {ship: lancer, count: 9, name: Third Lancers, at: [-1280, -1500]}
      - {ship: warden, count: 9, name: Flag Wardens, at: [-1920, 1500]}
      - {ship: meridian, count: 1, name: Flag Meridian, at: [-1920, 900]}
      - {ship: harrier, count: 4, name: Flag Harriers, at: [-1920, 300]}
      - {ship: bulwark, count: 1, name: Flag Bulwark, at: [-1920, -300]}
      - {ship: leviathan, count: 1, name: Flag Leviathan, at: [-1920, -900]}
      - {ship: talon, count: 8, name: Flag Talons, at: [-1920, -1500]}
  - name: Reavers
    captain: script
    squadrons:
      - {ship: dart, count: 50, name: Ash Darts, at: [2600, -1500]}
      - {ship: rapier, count: 22, name: Ash Rapiers, at: [2600, -900]}
      - {ship: flint, count: 50, name: Ash Flints, at: [2600, -300]}
      - {ship: mastiff, count: 22, name: Ash Mastiffs, at: [2600, 300]}
      - {ship: gnat, count: 50, name: Ash Gnats, at: [2600, 900]}
      - {ship: shrike, count: 22, name: Ash Shrikes, at: [2600, 1500]}
      - {ship: mastiff, count: 22, name: Ember Mastiffs, at: [3240, -1500]}
      - {ship: gnat, count: 50, name: Ember Gnats, at: [3240, -900]}
      - {ship: lancer, count: 9, name: Ember Lancers, at: [3240, -300]}
      - {ship: warden, count: 9, name: Ember Wardens, at: [3240, 300]}
      - {ship: dart, count: 50, name: Ember Darts, at: [3240, 900]}
      - {ship: flint, count: 50, name: Ember Flints, at: [3240, 1500]}
      - {ship: talon, count: 9, name: Cinder Talons, at: [3880, -1500]}
      - {ship: sunspear, count: 4, name: Cinder Sunspears, at: [3880, -900]}
      - {ship: shrike, count: 22, name: Cinder Shrikes, at: [3880, -300]}
      - {ship: rapier, count: 22, name: Cinder Rapiers, at: [3880, 300]}
      - {ship: anvil, count: 4, name: Cinder Anvils, at: [3880, 900]}
      - {ship: lancer, count: 9, name: Cinder Lancers, at: [3880, 1500]}
      - {ship: warden, count: 9, name: Pyre Wardens, at: [4520, -1500]}
      - {ship: meridian, count: 1, name: Pyre Meridian, at: [4520, -900]}
      - {ship: harrier, count: 4, name: Pyre Harriers, at: [4520, -300]}
      - {ship: bulwark, count: 1, name: Pyre Bulwark, at: [4520, 300]}
      - {ship: leviathan, count: 1, name: Pyre Leviathan, at: [4520, 900]}
      - {ship: talon, count: 8, name: Pyre Talons, at: [4520, 1500]}
