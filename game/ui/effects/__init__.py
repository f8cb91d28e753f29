"""Light and smoke, one file an effect. Each is drawn from its age and a seed, so it can be paused and rewound."""
