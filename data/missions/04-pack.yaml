title: Wolf pack
description: "Nine corvettes hunt together. Admiralty thinks that a cloud of cheap fighters will do."
advice: "A ship does best against hulls one or two sizes smaller, and worst against those one or two sizes bigger. Go large."
thrift: 1050
range: medium
sides:
  - name: Concord
    captain: human
    credits: 1280
    squadrons:
      - {ship: dart, count: 16}
  - name: Reavers
    captain: veteran
    squadrons:
      - {ship: mastiff, count: 5}
      - {ship: shrike, count: 4}
