from pytoep.cli import main

raise SystemExit(main())
