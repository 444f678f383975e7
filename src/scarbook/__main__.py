from scarbook.cli.main import main

raise SystemExit(main())
