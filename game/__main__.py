try:
    from game.cli import main

    main()
except KeyboardInterrupt:
    raise SystemExit(130) from None
