battles:
  picket:
    title: The picket
    text: Two Reavers have been left to watch the lane.
    zones: [{kind: asteroids, at: [1500, 900], radius: 500}]
    enemies: [{name: Stingers, ship: stinger, share: 100, at: [3000, 0]}]
  hook:
    title: The Hook
    text: Oru has come himself.
    objectives: [{destroy: Rival}]
    enemies: [{name: Rival, share: 65, at: [3000, 0]}, {name: Stingers, ship: stinger, share: 35, at: [3000, 900]}]
rivals:
  oru:
    name: Oru the Hook
    face: 29
    faction: reavers
    ship: talon
    battle: hook
    habit: Maneuvers away, then attacks twice
    orders: [{action: maneuver, move: farther}, attack, attack]
    says:
      greeting: I kept a piece of your last ship.
      returning: I have done something about your {weapon}.
      escaping: Keep the piece.
      destroyed: Oh.
      gloating: Run, then.
