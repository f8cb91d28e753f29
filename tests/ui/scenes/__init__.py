"""Every screen and overlay, reached as a person reaches it.

A scene is a function of a `Driver` that yields a name each time there is something new to look at.
`python -m tests.ui.scenes FOLDER 1024x768 125 [SCENE...]` saves each as a picture, at that window and text size.
"""

from inspect import getmembers, isgeneratorfunction

from tests.ui.scenes import (
    campaign_battle,
    campaign_dock,
    campaign_ending,
    campaign_faces,
    campaign_meeting,
    campaign_sector,
    classroom,
    desk,
    duels,
    fleets,
    hosting,
    house,
    joining,
    learning,
    lesson_chart,
    lesson_maps,
    mastering,
    menus,
    reports,
    rulebook,
    ships,
    shows,
    tactics,
    terrain,
    workshops,
)

SCENES = {
    name: scene
    for module in (
        menus,
        campaign_faces,
        duels,
        desk,
        fleets,
        house,
        hosting,
        joining,
        mastering,
        tactics,
        terrain,
        ships,
        workshops,
        learning,
        lesson_maps,
        lesson_chart,
        classroom,
        reports,
        rulebook,
        shows,
        campaign_battle,
        campaign_ending,
        campaign_meeting,
        campaign_sector,
        campaign_dock,
    )
    for name, scene in getmembers(module, isgeneratorfunction)
    if scene.__module__ == module.__name__
}
