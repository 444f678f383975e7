from scarbook.cli.start import run

raise SystemExit(run())
