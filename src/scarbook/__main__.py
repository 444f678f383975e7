from scarbook.cli.main import run

raise SystemExit(run())
