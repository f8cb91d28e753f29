title: As many words as a ruleset may have
rules:
  base: tactical
  die_sides: 20
  exploding_dice: no
  saves_below: 3/4
  off_type_defence: 1/3
  hulls:
    pinnace: {size_factor: 1, space: 30, hit_points: 12, cost: 10, logistics: 1}
    ship of the line: {was: large}
    titan: &titan {size_factor: 14, space: 1500, hit_points: 600, cost: 500, logistics: 50}
    orbital fortress: {<<: *titan, space: 2000, look: station}
  defences: {flux screen: yes, chaff: yes, electronic jamming: yes}
  weapons:
    laser: {was: beam}
    plasma: &plasma
      stopped_by: flux screen
      range_dice: {point blank: 3, close: 2, medium: 0, far: -2, very far: -3, extreme: -4}
    drone swarm: {<<: *plasma, stopped_by: chaff, look: missile}
    antimatter lance battery: {<<: *plasma, stopped_by: armour}
  bands:
    point blank: {nominal: 700, orders: 1}
    very far: {nominal: 3800, orders: 5}
    extreme: {nominal: 4600, orders: 6}
range: very far
sides:
  - squadrons:
      - ship:
          name: Atlas
          size: titan
          weapons: {laser: 100, plasma: 400, drone swarm: 100, antimatter lance battery: 100}
          defences: {shields: 100, flux screen: 200, chaff: 100}
        start: {disposition: 5}
  - squadrons:
      - ship: {name: Keep, size: orbital fortress, weapons: {drone swarm: 900}, defences: {flux screen: 300}}
