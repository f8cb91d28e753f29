deeds:
  full_berths: {name: A full nest, text: Have four escorts at once., needs: {escorts: 4}}
  two_rivals: {name: Making enemies, text: Win two battles against rivals in one run., needs: {rivals: 2}}
  into_the_maw: {name: Into the Maw, text: Reach the third sector., needs: {sector: 3}}
  boots_on: {name: Boots on, text: Win two landings in one run., needs: {landings: 2}}
  miser: {name: Something put by, text: Hold 300 salvage at once., needs: {salvage: 300}}
  all_grown_up: {name: Ensigns no more, text: Promote officers nine times in one run., needs: {promotions: 9}}
  absent_friends: {name: Absent friends, text: Lose an officer in a run that reaches the Maw., needs: {deaths: 1, sector: 3}}
  candle: {name: The lights of Candle, text: Bring the list home., needs: {won: 1}}
