events:
  last_light:
    title: The last light aboard
    picture: {subject: wreck, size: huge}
    text: Someone is tapping out a call sign by hand. {engineering} has gone very quiet.
    choices:
      - label: Fly in through the break
        gamble: {by: helm, roll: maneuver, need: 2}
        success: {text: "{helm} finds one survivor.", recruit: any}
        failure: {text: "{helm.They} clips the keel.", hull: -12, wound: yes}
      - label: Leave her be
        outcome: {text: The tapping goes on.}
